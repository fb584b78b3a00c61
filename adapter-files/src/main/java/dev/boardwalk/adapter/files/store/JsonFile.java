package dev.boardwalk.adapter.files.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.application.port.out.StoredValue;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A value that is kept in one JSON file with a format number. Writers take turns through a lock, and replace the file
 * whole, so a reader needs no lock. A damaged file is set aside, and one in a newer format is left alone.
 */
abstract class JsonFile<T> implements StoredValue<T> {
    private static final int LARGEST = 16 << 20;
    private static final int TRIES_FOR_THE_LOCK = 500;
    private static final long NANOS_BETWEEN_TRIES = 10_000_000;

    private final Path file;
    private final int formatNumber;

    /** The file has a format that only a later version knows. */
    private static final class NewerException extends Exception {}

    /** {@code formatNumber} is the format that is written, and the newest that can be read. */
    JsonFile(Path file, int formatNumber) {
        this.file = file;
        this.formatNumber = formatNumber;
    }

    /** The value when there is no file. */
    abstract T fresh();

    /** Whatever makes no sense in a file throws an {@link IllegalArgumentException}. */
    abstract T read(Fields file);

    abstract Map<String, Object> write(T value);

    @Override
    public T load(Consumer<Message> warnings) {
        try {
            return read();
        } catch (IllegalArgumentException damaged) {
            // Only a writer may move it.
            update(UnaryOperator.identity(), warnings);
        } catch (NewerException e) {
            warnings.accept(Message.of("store.newer", file));
        } catch (IOException e) {
            warnings.accept(Message.of("store.unreadable", file, FileErrors.of(e)));
        }
        return fresh();
    }

    @Override
    public boolean update(UnaryOperator<T> change, Consumer<Message> warnings) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            LockFile lock = lock();
            try {
                T before = readOrSetAside(warnings);
                T after = change.apply(before);
                if (!after.equals(before)) {
                    replaceFile(after);
                }
                return true;
            } finally {
                lock.release(false);
            }
        } catch (NewerException e) {
            warnings.accept(Message.of("store.newer", file));
        } catch (IOException e) {
            warnings.accept(Message.of("store.unwritable", file, FileErrors.of(e)));
        }
        return false;
    }

    private LockFile lock() throws IOException {
        for (int tries = 0; tries < TRIES_FOR_THE_LOCK; tries++) {
            Optional<LockFile> lock = LockFile.take(file);
            if (lock.isPresent()) {
                return lock.get();
            }
            LockSupport.parkNanos(NANOS_BETWEEN_TRIES);
        }
        throw new IOException("Another copy of Boardwalk keeps it locked");
    }

    private T readOrSetAside(Consumer<Message> warnings) throws IOException, NewerException {
        try {
            return read();
        } catch (IllegalArgumentException damaged) {
            Path aside = IntStream.iterate(1, number -> number + 1)
                    .mapToObj(number -> file.resolveSibling(file.getFileName() + ".damaged-" + number))
                    .filter(name -> !Files.exists(name, LinkOption.NOFOLLOW_LINKS))
                    .findFirst()
                    .orElseThrow();
            Files.move(file, aside);
            warnings.accept(Message.of("store.set-aside", file, aside.getFileName()));
            return fresh();
        }
    }

    private T read() throws IOException, NewerException {
        if (!Files.exists(file)) {
            return fresh();
        }
        if (!Files.isRegularFile(file) || Files.size(file) > LARGEST) {
            throw new IllegalArgumentException("Not one of ours");
        }
        Fields fields = Fields.parse(Files.readAllBytes(file));
        if (fields.number("format", 1, Long.MAX_VALUE) > formatNumber) {
            throw new NewerException();
        }
        return read(fields);
    }

    private void replaceFile(T value) throws IOException {
        Map<String, Object> content = new LinkedHashMap<>(Map.of("format", formatNumber));
        content.putAll(write(value));
        AtomicFile.replace(file, (JSON.std.asString(content) + "\n").getBytes(UTF_8));
    }
}
