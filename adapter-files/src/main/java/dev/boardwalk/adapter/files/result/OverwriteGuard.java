package dev.boardwalk.adapter.files.result;

import dev.boardwalk.adapter.files.read.HiddenNames;
import dev.boardwalk.adapter.files.store.StoreFolder;
import dev.boardwalk.adapter.files.write.Links;
import dev.boardwalk.adapter.files.write.LockFile;
import dev.boardwalk.application.model.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Keeps {@code --output} from destroying a file that the command reads or that Boardwalk stores, such as the scores.
 * For example, it refuses {@code --board a.txt --output ./a.txt}. It compares the files themselves, so another spelling
 * of the path, or a link to the file, is refused too.
 */
final class OverwriteGuard {
    private final String name;
    private final Path output;

    OverwriteGuard(String name) {
        this.name = name;
        output = Path.of(name);
    }

    void check(List<String> inputs, StoreFolder store) {
        for (String input : inputs) {
            pathOf(input).ifPresent(this::checkInput);
        }
        for (Path kept : store.files()) {
            if (isFileOrItsLock(kept)) {
                throw new BadInputException("output.is-stored-data", name, kept);
            }
        }
    }

    private void checkInput(Path input) {
        if (isFileOrItsLock(input)) {
            throw new BadInputException("output.is-input", name, input);
        }
        if (Files.isDirectory(input) && Files.exists(output) && holdsOutput(input)) {
            throw new BadInputException("output.is-in-input", name, input);
        }
    }

    /**
     * Searches a folder as the {@code check} commands do. A link in it may lead to the output, so every file is
     * compared.
     */
    private boolean holdsOutput(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child -> !HiddenNames.isHidden(child))
                    .anyMatch(child ->
                            Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS) ? holdsOutput(child) : isOutput(child));
        } catch (IOException | UncheckedIOException reportedByTheCommand) {
            return false;
        }
    }

    private boolean isFileOrItsLock(Path file) {
        try {
            return isOutput(file) || (!Files.isDirectory(file) && isOutput(LockFile.beside(Links.follow(file))));
        } catch (IOException noSuchFolder) {
            return false;
        }
    }

    /** Compares the paths if either file does not exist yet, as with a new {@code --checkpoint} file. */
    private boolean isOutput(Path file) {
        try {
            return (Files.exists(file) && Files.exists(output))
                    ? Files.isSameFile(file, output)
                    : Links.follow(file).equals(Links.follow(output));
        } catch (IOException noSuchFolder) {
            return false;
        }
    }

    private static Optional<Path> pathOf(String name) {
        try {
            return Optional.of(name).filter(text -> !text.isEmpty()).map(Path::of);
        } catch (InvalidPathException reportedByTheCommand) {
            return Optional.empty();
        }
    }
}
