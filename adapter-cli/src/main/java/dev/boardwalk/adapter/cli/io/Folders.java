package dev.boardwalk.adapter.cli.io;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.read.InputFile;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the files in a folder that was named in place of a file. */
public final class Folders {
    private Folders() {}

    /** The source itself, or a folder's files at any depth, by name and without hidden ones. */
    public static List<InputFile> expand(InputFile source) {
        try {
            Path path = Path.of(source.name());
            if (source.name().equals("-") || source.name().isEmpty() || !Files.isDirectory(path)) {
                return List.of(source);
            }
            List<InputFile> files = new ArrayList<>();
            collect(path, files);
            return files.isEmpty()
                    ? List.of(new InputFile(source.name(), () -> {
                        throw source.refusal(Message.of("cli.check.empty-folder"));
                    }))
                    : files;
        } catch (InvalidPathException saidWhenItIsOpened) {
            return List.of(source);
        }
    }

    private static void collect(Path folder, List<InputFile> files) {
        try (Stream<Path> children = Files.list(folder)) {
            for (Path child : children.filter(
                            path -> !path.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList()) {
                if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                    collect(child, files);
                } else {
                    files.add(new InputFile(child.toString(), () -> open(child)));
                }
            }
        } catch (IOException e) {
            files.add(new InputFile(folder.toString(), () -> {
                throw e;
            }));
        }
    }

    /** A pipe or a device could keep the other files waiting for ever. */
    private static InputStream open(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException("file.problem", file.toString(), Message.of("file.not-a-file"));
        }
        return Files.newInputStream(file);
    }
}
