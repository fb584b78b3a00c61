package dev.boardwalk.application.model.check;

/** What came of one file. */
public sealed interface FileReport permits CheckedFile, UnreadFile {
    String file();
}
