package dev.boardwalk.application.model.check;

/** What came of checking one file of answers to N-Queens or the knight's tour: a verdict, or the reason why there is none. */
public sealed interface FileReport permits CheckedFile, UnreadFile {
    String file();
}
