package dev.boardwalk.adapter.files.store;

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
 * Keeps other writers from a file. The lock is on a second file, because saving replaces the first. The system
 * lets go of it however the process ends, so a lock file that is left behind holds nobody up.
 */
final class LockFile {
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
    static Optional<LockFile> take(Path file) throws IOException {
        Path path = file.resolveSibling(file.getFileName() + ".boardwalk-lock");
        if (!HELD_HERE.add(path)) {
            return Optional.empty();
        }
        boolean taken = false;
        FileChannel channel = null;
        try {
            channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            // A lock file that is not empty was removed by its last holder after this process had opened it.
            taken = channel.tryLock() != null && channel.size() == 0;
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

    /**
     * Lets go of the lock, and removes its file. A writer that has just opened the file would then lock one that nobody
     * else can find, so a byte is written into it to warn that writer off.
     */
    void releaseAndRemove() {
        try {
            Files.deleteIfExists(path);
            channel.write(ByteBuffer.allocate(1));
        } catch (IOException harmless) {
            // An empty file stays behind.
        }
        release();
    }

    void release() {
        try {
            channel.close();
        } catch (IOException harmless) {
            // The system lets go of the lock when the process ends.
        } finally {
            HELD_HERE.remove(path);
        }
    }
}
