package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Message;

/**
 * A line that keeps a file from getting a verdict, because it may be an answer that was not read or was misread.
 *
 * @param why says what is unclear, and what would settle it
 * @param questionsFaults whether the file's faults are in doubt too. Otherwise a fault elsewhere makes the file wrong anyway
 */
public record Doubt(int line, String text, Message why, boolean questionsFaults) {}
