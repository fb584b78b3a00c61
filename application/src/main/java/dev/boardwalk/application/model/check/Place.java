package dev.boardwalk.application.model.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where something lies within the folder or zip that the user named. Whatever is in a further zip has the place of that
 * zip, because one student handed it in as one file.
 *
 * @param folders the folders that lead to it, the outermost first
 * @param file the name of the file, which is empty for the last of the folders itself
 */
public record Place(List<String> folders, Optional<String> file) {
    /** The folder or zip that the user named. */
    public static final Place TOP = new Place(List.of(), Optional.empty());

    public Place withFolder(String name) {
        return new Place(Stream.concat(folders.stream(), Stream.of(name)).toList(), Optional.empty());
    }

    public Place withFile(String name) {
        return new Place(folders, Optional.of(name));
    }
}
