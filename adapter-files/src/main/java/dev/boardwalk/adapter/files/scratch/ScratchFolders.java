package dev.boardwalk.adapter.files.scratch;

import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.adapter.files.Fingerprint;
import dev.boardwalk.adapter.files.write.AtomicFile;
import dev.boardwalk.adapter.files.write.LockFile;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.port.out.ScratchSpace;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.knight.TourProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the layers of a count of knight's tours in the folder that {@code --scratch} names. A <em>layer</em> is all that
 * the count knows after one step. The folder holds the last whole layer in one file, and a draft of the next, which then
 * takes its place. No other file in the folder is touched.
 */
public final class ScratchFolders implements ScratchSpace {
    private static final String FILE_NAME = "boardwalk-tours.layer";

    @Override
    public Folder open(String name, TourProblem problem, String layoutName) {
        try {
            Path file = create(name).resolve(FILE_NAME);
            LockFile lock = LockFile.take(file).orElseThrow(() -> new BadInputException("checkpoint.in-use", name));
            OpenFolder folder = new OpenFolder(name, file, subject(problem, layoutName), lock);
            try {
                folder.findSavedLayer();
                return folder;
            } catch (IOException | RuntimeException e) {
                folder.close();
                throw e;
            }
        } catch (IOException e) {
            throw unusable(name, e);
        }
    }

    private static Path create(String name) throws IOException {
        try {
            Path folder = Path.of(name);
            if (name.isEmpty() || (Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(folder))) {
                throw new BadInputException("scratch.not-a-folder", name);
            }
            return (Files.isDirectory(folder) ? folder : Files.createDirectories(folder)).toRealPath();
        } catch (InvalidPathException e) {
            throw new BadInputException("scratch.not-a-folder", name);
        }
    }

    /** For example, {@code 7x8 start 0,3 lines-1/7}. */
    private static String subject(TourProblem problem, String layoutName) {
        boolean[] isHole = problem.board().holesByIndex();
        byte[] squares = new byte[isHole.length];
        for (int index = 0; index < squares.length; index++) {
            squares[index] = (byte) (isHole[index] ? 1 : 0);
        }
        String kind = problem.start()
                .map(start -> "start " + start.row() + "," + start.col())
                .orElse(problem.closed() ? "closed" : "all");
        return problem.dimensions().rows() + "x" + problem.dimensions().cols() + " " + kind
                + (problem.board().hasHoles() ? " board " + Fingerprint.of(squares) : "") + " " + layoutName;
    }

    private static MachineException unusable(String name, IOException trouble) {
        return new MachineException(Message.of("scratch.unusable", name, FileErrors.of(trouble)), trouble);
    }

    /** A folder in which a count is under way. It holds the lock until it is closed. */
    private static final class OpenFolder implements Folder {
        private final String name;
        private final Path file;
        private final String subject;
        private final LockFile lock;
        private volatile @Nullable LayerReader reader;
        private @Nullable LayerWriter writer;

        /** A thread may still finish a page after its count has given up, and must not begin a new draft then. */
        private boolean isClosed;

        OpenFolder(String name, Path file, String subject, LockFile lock) {
            this.name = name;
            this.file = file;
            this.subject = subject;
            this.lock = lock;
        }

        void findSavedLayer() throws IOException {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                    throw new BadInputException("scratch.damaged", file);
                }
                openReader();
            }
            // An empty draft shows now that the folder can be written, and removes the draft of a killed count.
            AtomicFile.begin(file).close();
        }

        private LayerIndex openReader() throws IOException {
            LayerReader found = new LayerReader(file);
            reader = found;
            if (!found.index().subject().equals(subject)) {
                throw new BadInputException(
                        "scratch.other-count", file, found.index().subject(), subject);
            }
            return found.index();
        }

        @Override
        public Optional<Summary> saved() {
            return Optional.ofNullable(reader).map(layer -> layer.index().summary());
        }

        @Override
        public long room() {
            try {
                return Files.getFileStore(file.getParent()).getUsableSpace() + (reader == null ? 0 : Files.size(file));
            } catch (IOException e) {
                throw unusable(name, e);
            }
        }

        @Override
        public Optional<long[]> read(int page) {
            try {
                LayerReader layer = reader;
                return layer == null ? Optional.empty() : layer.read(page);
            } catch (IOException e) {
                throw unusable(name, e);
            }
        }

        @Override
        public synchronized void write(int page, long[] words) {
            try {
                if (!isClosed) {
                    writer().write(page, words);
                }
            } catch (IOException e) {
                throw unusable(name, e);
            }
        }

        @Override
        public synchronized void commit(Summary summary) {
            try (LayerWriter next = writer()) {
                writer = null;
                closeReader();
                next.commit(subject, summary);
                // Some network disks ignore locks, so another count may have put its own layer there meanwhile.
                if (!openReader().summary().equals(summary)) {
                    throw new BadInputException("checkpoint.in-use", name);
                }
            } catch (IOException e) {
                throw unusable(name, e);
            }
        }

        private LayerWriter writer() throws IOException {
            if (writer == null) {
                writer = new LayerWriter(file);
            }
            return writer;
        }

        /** Windows cannot replace or remove a file that is open. */
        private void closeReader() throws IOException {
            LayerReader layer = reader;
            if (layer != null) {
                layer.close();
            }
        }

        @Override
        public void discard() {
            try {
                closeReader();
                Files.deleteIfExists(file);
            } catch (IOException harmless) {
                // The count is right all the same, and the same command would go on from the layer that stays.
            }
        }

        @Override
        public synchronized void close() {
            isClosed = true;
            try {
                closeReader();
                if (writer != null) {
                    writer.close();
                }
            } catch (IOException harmless) {
                // The next count in this folder removes a draft that stays.
            } finally {
                lock.releaseAndRemove();
            }
        }
    }
}
