package dev.boardwalk.application.model;

import java.io.InputStream;

/** An input file that the user has named or piped in. The use cases only pass it on to the adapter that reads it. */
public sealed interface UserFile {
    /** The name as the user gave it, for messages. */
    String name();

    /** A file or a folder, named by its path. */
    record OnDisk(String name) implements UserFile {}

    /** Content that is open already, such as standard input. */
    record Piped(String name, InputStream content) implements UserFile {}
}
