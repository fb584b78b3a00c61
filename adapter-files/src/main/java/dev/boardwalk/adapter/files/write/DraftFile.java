package dev.boardwalk.adapter.files.write;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/**
 * A hidden file that takes new content until it is complete, when {@link AtomicFile} puts it in the real file's place.
 * Its writer holds a lock on it, which the system drops however the process ends. So a draft that can be locked was
 * left by a killed process, and the next writer in that folder removes it.
 */
final class DraftFile implements Closeable {
    private static final String PREFIX = ".boardwalk-draft-";
    private static final Pattern NAME = Pattern.compile(Pattern.quote(PREFIX) + "[0-9a-f]{16}");

    /** This process's own drafts. Closing a second channel to one of them would drop its lock. */
    private static final Set<Path> OPEN_HERE = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel channel;

    private DraftFile(Path path) throws IOException {
        this.path = path;
        OPEN_HERE.add(path);
        try {
            channel = FileChannel.open(
                    path, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE);
        } catch (IOException e) {
            OPEN_HERE.remove(path);
            throw e;
        }
    }

    /** Makes an empty draft. The folder must be given by its real path. */
    static DraftFile createIn(Path folder) throws IOException {
        removeAbandoned(folder);
        while (true) {
            DraftFile draft = new DraftFile(folder.resolve(PREFIX
                    + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong())));
            // Until it is locked, another process may take the new draft for an abandoned one.
            if (LockFile.tryLock(draft.channel) && Files.exists(draft.path)) {
                return draft;
            }
            draft.close();
        }
    }

    private static void removeAbandoned(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DraftFile::isAnotherProcessesDraft)) {
            drafts.forEach(DraftFile::removeUnlessLocked);
        } catch (IOException | DirectoryIteratorException unlistable) {
            // A folder may allow writing without listing.
        }
    }

    private static boolean isAnotherProcessesDraft(Path file) {
        return NAME.matcher(file.getFileName().toString()).matches()
                && !OPEN_HERE.contains(file)
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
    }

    private static void removeUnlessLocked(Path draft) {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            if (channel.tryLock() != null) {
                Files.delete(draft);
            }
        } catch (IOException | OverlappingFileLockException mayBeInUse) {
            // The draft is another user's, or the file system has no locks to tell by.
        }
    }

    Path path() {
        return path;
    }

    FileChannel channel() {
        return channel;
    }

    /** Removes the draft, unless it has been renamed. */
    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(path);
        } finally {
            OPEN_HERE.remove(path);
        }
    }
}
