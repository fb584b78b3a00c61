package dev.boardwalk.application.model;

import java.io.InputStream;

/** A file that a user names. Only the adapter that reads it knows what a path or its bytes mean. */
public sealed interface UserFile {
    /** The name as the user gave it, for messages. */
    String name();

    /** A file or a folder, named by its path. */
    record OnDisk(String name) implements UserFile {}

    /** Content that is open already, such as standard input. */
    record Piped(String name, InputStream content) implements UserFile {}
}
