package dev.boardwalk.adapter.files.result;

import static java.util.Objects.requireNonNull;

import dev.boardwalk.adapter.files.write.Links;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Opens an {@code --output} with a name such as {@code /dev/stdout} or {@code /dev/fd/3}, which stands for a file that
 * the shell has opened already. Opening one in the usual way would empty that file, even if the shell meant to append
 * to it.
 */
final class Descriptors {
    private static final Pattern NAME = Pattern.compile("/(?:dev|proc/(\\d+)(?:/task/\\d+)?)/fd/(\\d+)");

    private Descriptors() {}

    /** Returns a stream that adds to the open file, if the path or any link behind it names a descriptor. */
    static Optional<OutputStream> openIfNamed(Path name) throws IOException {
        for (Path step : Links.chain(name)) {
            Path path = requireNonNull(step.getParent()).toRealPath().resolve(step.getFileName());
            Matcher parts = NAME.matcher(path.toString());
            if (parts.matches()) {
                String process = parts.group(1);
                boolean isOwn = process == null
                        || process.equals(Long.toString(ProcessHandle.current().pid()));
                return Optional.of(open(path, isOwn ? parts.group(2) : ""));
            }
        }
        return Optional.empty();
    }

    private static OutputStream open(Path path, String ownNumber) throws IOException {
        if (ownNumber.equals("1") || ownNumber.equals("2")) {
            // The descriptor itself is used, so that what the shell writes next comes after the result.
            return new FileOutputStream(ownNumber.equals("1") ? FileDescriptor.out : FileDescriptor.err) {
                @Override
                public void close() {
                    // An error may still have to be reported on this stream.
                }
            };
        }
        // Linux would open the file anew for writing, even if it is one that Java itself is reading.
        if (!Files.getPosixFilePermissions(path, LinkOption.NOFOLLOW_LINKS).contains(PosixFilePermission.OWNER_WRITE)) {
            throw new AccessDeniedException(path.toString());
        }
        return Files.newOutputStream(path, StandardOpenOption.APPEND);
    }
}
