package dev.boardwalk.adapter.files.write;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Follows symbolic links to the file that a name finally stands for. */
public final class Links {
    private static final int MOST_LINKS = 40;

    private Links() {}

    /** Returns the real path of a file that need not exist yet. Replacing that path leaves any links to it as they are. */
    public static Path follow(Path name) throws IOException {
        List<Path> chain = chain(name);
        Path last = chain.get(chain.size() - 1);
        return Files.exists(last)
                ? last.toRealPath()
                : requireNonNull(last.getParent()).toRealPath().resolve(last.getFileName());
    }

    /** Returns the name itself, then what it links to, and so on up to a path that is no link. */
    public static List<Path> chain(Path name) throws IOException {
        Path path = name.toAbsolutePath();
        List<Path> chain = new ArrayList<>(List.of(path));
        while (Files.isSymbolicLink(path)) {
            if (chain.size() > MOST_LINKS) {
                throw new FileSystemException(name.toString(), null, "Too many levels of symbolic links");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
            chain.add(path);
        }
        return chain;
    }
}
