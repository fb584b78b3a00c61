package dev.boardwalk.adapter.files.store;

import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.adapter.files.write.AtomicFile;
import dev.boardwalk.adapter.files.write.Links;
import dev.boardwalk.adapter.files.write.LockFile;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.model.count.CheckpointSubject;
import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Keeps the progress of a long count in a file, so that the count can go on after it has been stopped. A count is split into
 * numbered units of work, and its checkpoint says which are done. The file is locked while the count runs.
 */
public final class CheckpointFiles implements CheckpointStore {
    /** No checkpoint is nearly this large. The limit keeps a wrong file from being read whole. */
    private static final int LARGEST = 1 << 24;

    @Override
    public Checkpoint open(String name, CheckpointSubject subject) {
        CheckpointText text = new CheckpointText(name, subject);
        Path file;
        try {
            file = locate(name);
            // The file is read before it is locked. A file that is refused then gets no lock file beside it, and a
            // finished checkpoint can be read even in a folder that is read-only.
            Optional<Tally> found = read(file, text);
            if (found.isPresent() && found.get().unitsDone() == subject.units()) {
                return new Finished(found.get());
            }
        } catch (IOException e) {
            throw new BadInputException("file.problem", name, FileErrors.of(e));
        }
        try {
            LockFile lock = LockFile.take(file).orElseThrow(() -> new BadInputException("checkpoint.in-use", name));
            try {
                return new Open(file, text, lock);
            } catch (IOException | RuntimeException e) {
                lock.releaseAndRemove();
                throw e;
            }
        } catch (IOException e) {
            throw new MachineException(Message.of("checkpoint.unwritable", name, FileErrors.of(e)), e);
        }
    }

    /** Follows symbolic links. Two names for one file then share a lock, and saving replaces the file and not the link. */
    private static Path locate(String name) throws IOException {
        try {
            Path path = Path.of(name);
            if (Files.exists(path) && !Files.isRegularFile(path)) {
                throw new BadInputException("file.problem", name, Message.of("file.not-a-file"));
            }
            return Links.follow(path);
        } catch (InvalidPathException e) {
            throw new IOException(e.getReason(), e);
        }
    }

    private static Optional<Tally> read(Path file, CheckpointText text) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(text.read(in.readNBytes(LARGEST)));
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        }
    }

    /** The checkpoint of a count that is complete. It needs no lock, since nothing is written to it. */
    private record Finished(Tally saved) implements Checkpoint {
        @Override
        public void save(Tally tally) {
            throw new IllegalStateException("A finished count has nothing to add");
        }

        @Override
        public void close() {}
    }

    /** The checkpoint of a count that is under way. It holds the lock until it is closed. */
    private static final class Open implements Checkpoint {
        private final Path file;
        private final CheckpointText text;

        private final LockFile lock;
        private final Tally saved;

        Open(Path file, CheckpointText text, LockFile lock) throws IOException {
            this.file = file;
            this.text = text;

            this.lock = lock;
            saved = read(file, text).orElse(Tally.NOTHING);
            // Saving at once shows now, and not after hours of counting, that the file cannot be written.
            save(saved);
        }

        @Override
        public Tally saved() {
            return saved;
        }

        @Override
        public void save(Tally tally) throws IOException {
            AtomicFile.replace(file, text.write(tally));
        }

        @Override
        public void close() {
            lock.releaseAndRemove();
        }
    }
}
