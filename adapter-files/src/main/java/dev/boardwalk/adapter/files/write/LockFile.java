package dev.boardwalk.adapter.files.write;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps two copies of Boardwalk from writing the same file at once. The lock is on a second file, such as
 * {@code scores.json.boardwalk-lock}, because saving replaces the first. The system lets go of it however the process
 * ends, so a lock file that is left behind holds nobody up.
 */
public final class LockFile {
    /**
     * The files that this process has locked. Closing any channel to a file drops the process's lock on it, so a second
     * attempt from this process must be refused before it opens one.
     */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel channel;

    private LockFile(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /** Takes the lock on a file, or returns nothing if another writer holds it. */
    public static Optional<LockFile> take(Path file) throws IOException {
        Path path = beside(file);
        if (!HELD_HERE.add(path)) {
            return Optional.empty();
        }
        boolean taken = false;
        FileChannel channel = null;
        try {
            channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            // A lock file that is not empty was removed by its last holder after this process had opened it.
            taken = tryLock(channel) && channel.size() == 0;
            return taken ? Optional.of(new LockFile(path, channel)) : Optional.empty();
        } finally {
            if (!taken) {
                HELD_HERE.remove(path);
                if (channel != null) {
                    channel.close();
                }
            }
        }
    }

    /** The path of the lock file that guards a file. */
    public static Path beside(Path file) {
        return file.resolveSibling(file.getFileName() + ".boardwalk-lock");
    }

    /** Locks an open file, and returns false if another process holds its lock. */
    static boolean tryLock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException noLocks) {
            // Some network file systems refuse all locks. Writing without one is better than never saving.
            return true;
        }
    }

    /**
     * Lets go of the lock, and removes its file. A writer that has just opened the file would then lock one that nobody
     * else can find, so a byte is written into it to warn that writer off.
     */
    public void releaseAndRemove() {
        try {
            Files.deleteIfExists(path);
            channel.write(ByteBuffer.allocate(1));
        } catch (IOException harmless) {
            // An empty file stays behind.
        }
        release();
    }

    public void release() {
        try {
            channel.close();
        } catch (IOException harmless) {
            // The system lets go of the lock when the process ends.
        } finally {
            HELD_HERE.remove(path);
        }
    }
}
