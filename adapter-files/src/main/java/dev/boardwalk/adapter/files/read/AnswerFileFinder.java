package dev.boardwalk.adapter.files.read;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.port.out.AnswerReader;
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

/**
 * Finds the files of answers to check. A file stands for itself. A folder stands for its files at any depth, sorted by
 * name and without the hidden ones. A file or folder that cannot be read fails only when it is opened, so that the
 * other files are still checked.
 */
public final class AnswerFileFinder implements AnswerReader {
    @Override
    public List<AnswerFile> filesIn(UserFile fileOrFolder) {
        List<InputFile> files =
                isFolder(fileOrFolder) ? filesInFolder(fileOrFolder.name()) : List.of(InputFile.of(fileOrFolder));
        return files.stream().<AnswerFile>map(TextAnswerFile::new).toList();
    }

    private static boolean isFolder(UserFile file) {
        try {
            // An empty name would stand for the current folder.
            return file instanceof UserFile.OnDisk && !file.name().isEmpty() && Files.isDirectory(Path.of(file.name()));
        } catch (InvalidPathException reportedWhenItIsOpened) {
            return false;
        }
    }

    private static List<InputFile> filesInFolder(String name) {
        List<InputFile> files = new ArrayList<>();
        collect(Path.of(name), files);
        if (files.isEmpty()) {
            files.add(new InputFile(name, () -> {
                throw BadInputException.inFile(name, Message.of("file.empty-folder"));
            }));
        }
        return files;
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

    /** A pipe or a device in a folder is refused, because it could keep the other files waiting for ever. */
    private static InputStream open(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw BadInputException.inFile(file.toString(), Message.of("file.not-a-file"));
        }
        return Files.newInputStream(file);
    }
}
