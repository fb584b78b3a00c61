package dev.boardwalk.adapter.files.write;

import static java.util.Objects.requireNonNull;

import dev.boardwalk.adapter.files.FileBusyException;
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
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.concurrent.locks.LockSupport;

/**
 * Replaces a file whole or not at all, whenever the process dies or the disk fills. The content goes to a draft beside
 * the file, which is given the file's owner and permissions, and is renamed over it when it is complete.
 *
 * <p>A rename puts a new file in the old one's place. So where that would break hard links or change the owner, or where
 * the system refuses it, the finished draft is copied into the old file instead. That survives a full disk too, but not
 * a process that dies during the copy.
 */
public final class AtomicFile implements Closeable {
    /** On Windows, a virus scanner holds a new file for a moment, and the rename fails meanwhile. */
    private static final int TRIES_TO_RENAME = 10;

    private static final long NANOS_BETWEEN_TRIES = 50_000_000;

    private final Path file;
    private final DraftFile draft;
    private final boolean canRename;

    private AtomicFile(Path file) throws IOException {
        this.file = file;
        draft = DraftFile.createIn(requireNonNull(file.getParent()));
        // The attributes are set first, so that the content of a private file is never open to others.
        canRename = copyAttributes() && !hasHardLinks();
    }

    public static void replace(Path name, byte[] content) throws IOException {
        try (AtomicFile next = begin(name)) {
            next.stream().write(content);
            next.commit();
        }
    }

    /** Begins to replace a file, or the file that a symbolic link leads to. It need not exist yet. */
    public static AtomicFile begin(Path name) throws IOException {
        Path file = Links.follow(name);
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        return new AtomicFile(file);
    }

    /** Gives the draft the file's permissions, group and owner. Returns false if it could not be given them all. */
    private boolean copyAttributes() {
        PosixFileAttributeView view = Files.getFileAttributeView(draft.path(), PosixFileAttributeView.class);
        if (view == null || !Files.exists(file)) {
            return true;
        }
        try {
            PosixFileAttributes wanted = Files.readAttributes(file, PosixFileAttributes.class);
            PosixFileAttributes present = view.readAttributes();
            // Some file systems refuse these calls, even when they would change nothing.
            if (!present.permissions().equals(wanted.permissions())) {
                view.setPermissions(wanted.permissions());
            }
            if (!present.group().equals(wanted.group())) {
                view.setGroup(wanted.group());
            }
            if (!present.owner().equals(wanted.owner())) {
                view.setOwner(wanted.owner());
            }
            return true;
        } catch (IOException notAllowed) {
            return false;
        }
    }

    private boolean hasHardLinks() {
        try {
            return (Integer) Files.getAttribute(file, "unix:nlink") > 1;
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException newFileOrNotUnix) {
            return false;
        }
    }

    public OutputStream stream() {
        return Channels.newOutputStream(draft.channel());
    }

    /** Has the draft removed if the process is stopped, as by Ctrl-C. */
    public AtomicFile removingDraftOnExit() {
        draft.path().toFile().deleteOnExit();
        return this;
    }

    /** Puts what has been written in the file's place. */
    public void commit() throws IOException {
        draft.channel().force(true);
        if (!canRename || !rename()) {
            copyIntoFile();
        }
    }

    /** Commits by a rename or not at all, for a file that is too large to copy, or must survive any death of the process. */
    public void commitByRenaming() throws IOException {
        draft.channel().force(true);
        if (!rename()) {
            throw new FileBusyException(file, null);
        }
    }

    /** Returns false if the system keeps refusing to rename the draft over an existing file. */
    private boolean rename() throws IOException {
        for (int tries = 1; tries <= TRIES_TO_RENAME; tries++) {
            try {
                Files.move(draft.path(), file, StandardCopyOption.ATOMIC_MOVE);
                return true;
            } catch (FileSystemException refused) {
                if (!Files.isRegularFile(file)) {
                    throw refused;
                }
                LockSupport.parkNanos(NANOS_BETWEEN_TRIES);
            }
        }
        return false;
    }

    /** The part beyond the old end is written first. If the disk fills, cutting it off again restores the file. */
    private void copyIntoFile() throws IOException {
        try (FileChannel target = openFile()) {
            long oldSize = target.size();
            long newSize = draft.channel().size();
            try {
                copy(oldSize, newSize, target);
                target.force(true);
            } catch (IOException e) {
                target.truncate(oldSize);
                throw e;
            }
            copy(0, Math.min(oldSize, newSize), target);
            target.truncate(newSize).force(true);
        }
    }

    private FileChannel openFile() throws IOException {
        try {
            return FileChannel.open(file, StandardOpenOption.WRITE, StandardOpenOption.CREATE);
        } catch (FileSystemException e) {
            // The file could be written when the draft was begun, so its permissions are not the cause.
            throw new FileBusyException(file, e);
        }
    }

    private void copy(long from, long to, FileChannel target) throws IOException {
        for (long at = from; at < to; ) {
            at += draft.channel().transferTo(at, to - at, target.position(at));
        }
    }

    /** Throws the draft away. The file stays as it was, unless the draft has been committed. */
    @Override
    public void close() throws IOException {
        draft.close();
    }
}
