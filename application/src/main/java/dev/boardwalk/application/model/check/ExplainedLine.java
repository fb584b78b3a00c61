package dev.boardwalk.application.model.check;

/**
 * How one line of a file was taken.
 *
 * @param text the line as the file has it, cut short if it is long
 * @param readAs for a line of an answer: the part of it that was read, as the reader saw it
 */
public record ExplainedLine(int line, Use use, String text, String readAs) {
    /** Only so many lines of a file are explained, since a file can have millions. */
    public static final int MOST_LINES = 100_000;

    /** What a line was taken for. */
    public enum Use {
        ANSWER,
        TOTAL,
        NO_SOLUTION,
        CRASH,
        SKIPPED
    }
}
