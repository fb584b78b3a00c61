package dev.boardwalk.application.model.check;

/** The result of checking one file of answers: either the file was checked, or it could not be read. */
public sealed interface FileReport permits CheckedFile, UnreadFile {
    String file();
}
