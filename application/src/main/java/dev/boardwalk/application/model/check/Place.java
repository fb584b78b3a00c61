package dev.boardwalk.application.model.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where something lies within the folder or archive that the user named.
 *
 * @param folders the folders that lead to it, the outermost first. An archive on the way counts as a folder
 * @param file the name of the file, which is empty for the last of the folders itself
 */
public record Place(List<String> folders, Optional<String> file) {
    /** The folder or archive that the user named. */
    public static final Place TOP = new Place(List.of(), Optional.empty());

    /** The place of some folders inside this folder or archive. */
    public Place inside(List<String> names) {
        return new Place(
                Stream.of(folders.stream(), file.stream(), names.stream())
                        .flatMap(part -> part)
                        .toList(),
                Optional.empty());
    }

    public Place withFile(String name) {
        return new Place(folders, Optional.of(name));
    }
}
