package dev.boardwalk.adapter.files.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.adapter.files.write.AtomicFile;
import dev.boardwalk.adapter.files.write.Links;
import dev.boardwalk.adapter.files.write.LockFile;
import dev.boardwalk.application.port.out.StoredValue;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The base of the classes that each keep one value, such as the scores or the settings, in a JSON file. The file's
 * {@code format} field gives the version of its layout. Writers take turns through a lock and replace the file whole,
 * so a reader needs the lock only if it finds damage. A damaged file is renamed to end in {@code .damaged-1} or a later
 * number, and one in a newer format is left alone.
 *
 * @param <T> the value
 * @param <C> the record that mirrors the file's content, field by field
 */
abstract class JsonFile<T, C> implements StoredValue<T> {

    private static final int LARGEST_FILE = 16 << 20;
    private static final int TRIES_FOR_THE_LOCK = 500;
    private static final long NANOS_BETWEEN_TRIES = 10_000_000;

    private final Path file;
    private final int newestFormat;
    private final Class<C> contentType;

    /** The one field that every format has. It is read first, because the rest of a newer format may look different. */
    record Header(long format) {}

    /** The file has a format that only a later version knows. */
    private static final class NewerFormatException extends Exception {}

    JsonFile(Path file, int newestFormat, Class<C> contentType) {
        this.file = file;
        this.newestFormat = newestFormat;
        this.contentType = contentType;
    }

    /** The value when there is no file. */
    abstract T initialValue();

    /** The value that a file holds. Content that makes no sense throws an {@link IllegalArgumentException}. */
    abstract T toValue(C content);

    abstract C toContent(T value);

    @Override
    public T load(Consumer<Message> warnings) {
        try {
            return read();
        } catch (IllegalArgumentException damaged) {
            // Only the holder of the lock may set the file aside, so an update that changes nothing does that. It may
            // also find the file whole, if another copy of Boardwalk was just writing into it.
            AtomicReference<T> found = new AtomicReference<>(initialValue());
            update(value -> found.updateAndGet(initial -> value), warnings);
            return requireNonNull(found.get());
        } catch (NewerFormatException e) {
            warnings.accept(Message.of("store.newer", file));
        } catch (IOException e) {
            warnings.accept(Message.of("store.unreadable", file, FileErrors.of(e)));
        }
        return initialValue();
    }

    @Override
    public boolean update(UnaryOperator<T> change, Consumer<Message> warnings) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            LockFile lock = waitForLock();
            try {
                T before = readOrSetAside(warnings);
                T after = change.apply(before);
                if (!after.equals(before)) {
                    AtomicFile.replace(
                            file,
                            (JSON.std
                                                    .with(JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
                                                    .asString(toContent(after))
                                            + "\n")
                                    .getBytes(UTF_8));
                }
                return true;
            } finally {
                lock.release();
            }
        } catch (NewerFormatException e) {
            warnings.accept(Message.of("store.newer", file));
        } catch (IOException e) {
            warnings.accept(Message.of("store.unwritable", file, FileErrors.of(e)));
        }
        return false;
    }

    /** Returns the ordinary file behind any link, or else the name itself. */
    private Path realFile() throws IOException {
        return Files.isRegularFile(file) ? Links.follow(file) : file;
    }

    private LockFile waitForLock() throws IOException {
        for (int tries = 0; tries < TRIES_FOR_THE_LOCK; tries++) {
            Optional<LockFile> lock = LockFile.take(realFile());
            if (lock.isPresent()) {
                return lock.get();
            }
            LockSupport.parkNanos(NANOS_BETWEEN_TRIES);
        }
        throw new IOException("Another copy of Boardwalk keeps it locked");
    }

    private T readOrSetAside(Consumer<Message> warnings) throws IOException, NewerFormatException {
        try {
            return read();
        } catch (IllegalArgumentException damaged) {
            // A link stays, so that the next save goes where it leads. Only an ordinary file is moved from behind one.
            Path damagedFile = realFile();
            Path aside = IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> damagedFile.resolveSibling(damagedFile.getFileName() + ".damaged-" + number))
                    .filter(name -> !Files.exists(name, LinkOption.NOFOLLOW_LINKS))
                    .findFirst()
                    .orElseThrow();
            Files.move(damagedFile, aside);
            warnings.accept(Message.of("store.set-aside", file, aside.getFileName()));
            return initialValue();
        }
    }

    private T read() throws IOException, NewerFormatException {
        if (!Files.exists(file)) {
            return initialValue();
        }
        if (!Files.isRegularFile(file) || Files.size(file) > LARGEST_FILE) {
            throw new IllegalArgumentException("Boardwalk did not write this");
        }
        byte[] json = Files.readAllBytes(file);
        long format = bind(Header.class, json).format();
        if (format > newestFormat) {
            throw new NewerFormatException();
        }
        if (format < 1) {
            throw new IllegalArgumentException("There is no format " + format);
        }
        return toValue(bind(contentType, json));
    }

    private static <R> R bind(Class<R> type, byte[] json) {
        try {
            return Optional.ofNullable(JSON.std.beanFrom(type, json)).orElseThrow(IllegalArgumentException::new);
        } catch (IOException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
