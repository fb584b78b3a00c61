package dev.boardwalk.bootstrap;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;

/**
 * Tells {@code boardwalk.cmd}, the start script for Windows, whether the sources in a Git clone have changed since the
 * jar was built. A batch file cannot compare file times itself.
 */
public final class JarAgeCheck {
    private JarAgeCheck() {}

    /** The argument is the clone's folder. The exit code is 1 if a source is newer than the jar. */
    public static void main(String[] arguments) throws IOException {
        System.exit(isOutOfDate(Path.of(arguments[0])) ? 1 : 0);
    }

    private static boolean isOutOfDate(Path clone) throws IOException {
        FileTime built = Files.getLastModifiedTime(clone.resolve("bootstrap/target/boardwalk.jar"));
        try (DirectoryStream<Path> modules = Files.newDirectoryStream(clone)) {
            for (Path module : modules) {
                if (hasChanged(module.resolve("pom.xml"), built) || hasChanged(module.resolve("src/main"), built)) {
                    return true;
                }
            }
        }
        return hasChanged(clone.resolve("pom.xml"), built);
    }

    private static boolean hasChanged(Path source, FileTime since) throws IOException {
        if (!Files.exists(source)) {
            return false;
        }
        try (Stream<Path> newer = Files.find(
                source,
                Integer.MAX_VALUE,
                (path, attributes) -> attributes.lastModifiedTime().compareTo(since) > 0)) {
            return newer.findAny().isPresent();
        }
    }
}
