package dev.boardwalk.adapter.files.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.files.FileErrors;
import dev.boardwalk.adapter.files.write.AtomicFile;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.port.out.ResultFiles;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * The folder of {@code --feedback}. A hidden list in it has the checksum of each file that Boardwalk wrote there. A later run
 * replaces only those files, and only if nobody has edited them. For any other name that is taken, it uses {@code name-2.txt}.
 */
final class ResultFolder implements ResultFiles.Folder {
    private static final String LIST = ".boardwalk-written";

    /** With four bytes for a character, a name still fits the 255 that file systems allow. */
    private static final int LONGEST_NAME = 55;

    private final Path folder;
    private final Set<String> writtenBefore;

    /** The names that this run has used, in lower case because some file systems ignore the case. */
    private final Set<String> used = new HashSet<>();

    private ResultFolder(Path folder, Set<String> writtenBefore) {
        this.folder = folder;
        this.writtenBefore = writtenBefore;
    }

    static ResultFolder open(String name, List<String> inputs) {
        try {
            Path folder = Path.of(name).toAbsolutePath().normalize();
            Path existing = folder;
            while (!Files.exists(existing)) {
                existing = Objects.requireNonNull(existing.getParent());
            }
            if (name.isEmpty() || !Files.isDirectory(existing) || !Files.isWritable(existing)) {
                throw new BadInputException("output.unwritable", name, Message.of("output.no-folder"));
            }
            for (String input : inputs) {
                if (!input.isEmpty()
                        && Files.isDirectory(Path.of(input))
                        && existing.toRealPath().startsWith(Path.of(input).toRealPath())) {
                    throw new BadInputException("output.folder-in-input", name, input);
                }
            }
            Path list = folder.resolve(LIST);
            return new ResultFolder(
                    folder,
                    Files.isRegularFile(list)
                            ? new String(Files.readAllBytes(list), UTF_8)
                                    .lines()
                                    .collect(Collectors.toSet())
                            : Set.of());
        } catch (IOException e) {
            throw new BadInputException("output.unwritable", name, FileErrors.of(e));
        } catch (InvalidPathException e) {
            throw new BadInputException("output.unwritable", name, Message.of("file.unusable", e.getReason()));
        }
    }

    @Override
    public void write(String wantedName, byte[] content) {
        try {
            Files.createDirectories(folder);
            Path file = freeFile(safe(wantedName));
            AtomicFile.replace(file, content);
            if (!writtenBefore.contains(entry(file, content))) {
                Files.writeString(
                        folder.resolve(LIST),
                        entry(file, content) + "\n",
                        StandardOpenOption.CREATE,
                        StandardOpenOption.APPEND,
                        LinkOption.NOFOLLOW_LINKS);
            }
        } catch (IOException e) {
            throw new MachineException(Message.of("output.failed", folder, FileErrors.of(e)), e);
        }
    }

    /** Keeps letters and digits, so that no name can be a path, be hidden, or be one of Windows's devices such as {@code CON}. */
    private String safe(String wanted) {
        String name = wanted.replaceAll("[^\\p{L}\\p{M}\\p{N}]++", "_")
                .replaceAll("^_|_$", "")
                .replaceAll("(?s)^(.{" + LONGEST_NAME + "}).*", "$1");
        try {
            Path unused = folder.resolve(name);
        } catch (InvalidPathException notInTheSystemsEncoding) {
            name = name.replaceAll("[^\\w]", "");
        }
        return name.matches("(?i)|con|prn|aux|nul|(?:com|lpt)\\d") ? name + "_" : name;
    }

    private Path freeFile(String name) throws IOException {
        for (int copy = 1; ; copy++) {
            Path file = folder.resolve(name + (copy == 1 ? "" : "-" + copy) + ".txt");
            if (used.add(file.toString().toLowerCase(Locale.ROOT))
                    && (!Files.exists(file, LinkOption.NOFOLLOW_LINKS) || isOurs(file))) {
                return file;
            }
        }
    }

    private boolean isOurs(Path file) throws IOException {
        return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && Files.size(file) < 1 << 26
                && writtenBefore.contains(entry(file, Files.readAllBytes(file)));
    }

    private static String entry(Path file, byte[] content) {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        return Long.toHexString(checksum.getValue()) + " " + file.getFileName();
    }
}
