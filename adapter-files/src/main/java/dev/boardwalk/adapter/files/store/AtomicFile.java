package dev.boardwalk.adapter.files.store;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * Replaces a file whole or not at all, whenever the process dies or the disk fills. The content goes to a draft beside
 * the file, which is renamed when it is complete. The file keeps its permissions.
 */
public final class AtomicFile implements Closeable {
    private static final int MOST_LINKS = 40;

    private final Path file;
    private final Path draft;
    private final FileChannel channel;

    private AtomicFile(Path file, Path draft) throws IOException {
        this.file = file;
        this.draft = draft;
        Files.deleteIfExists(draft);
        channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
        } catch (IOException | UnsupportedOperationException nothingToKeep) {
            // The file is new, or its file system has no such permissions.
        }
    }

    /** The draft has a fixed name, so the caller must be the only writer. */
    static void replace(Path file, byte[] content) throws IOException {
        try (AtomicFile next = new AtomicFile(file, file.resolveSibling(file.getFileName() + ".boardwalk-draft"))) {
            next.stream().write(content);
            next.commit();
        }
    }

    /** Begins to replace a file that has no lock. The draft is hidden, so that a check of its folder passes over it. */
    public static AtomicFile begin(Path name) throws IOException {
        Path file = followLinks(name);
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = file.resolveSibling(
                ".boardwalk-draft-" + ProcessHandle.current().pid());
        draft.toFile().deleteOnExit();
        return new AtomicFile(file, draft);
    }

    /** Returns the real path of a file that need not exist yet. Replacing that path leaves any links to it as they are. */
    static Path followLinks(Path name) throws IOException {
        Path path = name.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(path); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(name.toString(), null, "Too many levels of symbolic links");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        return Files.exists(path)
                ? path.toRealPath()
                : requireNonNull(path.getParent()).toRealPath().resolve(path.getFileName());
    }

    public OutputStream stream() {
        return Channels.newOutputStream(channel);
    }

    /** Puts what has been written in the file's place. */
    public void commit() throws IOException {
        channel.force(true);
        channel.close();
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Throws the draft away, unless it has been committed. */
    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(draft);
    }
}
