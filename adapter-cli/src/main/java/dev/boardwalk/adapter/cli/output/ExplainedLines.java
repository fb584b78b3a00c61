package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.ExplainedLine;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.UnreadFile;
import java.util.List;

/**
 * Helps the writers of a {@code check} command under {@code --explain}, which lists each line of a checked file with
 * what it was taken for, such as an answer or a total. The text, JSON and CSV formats share these methods.
 */
final class ExplainedLines {
    private ExplainedLines() {}

    static List<ExplainedLine> of(FileReport report) {
        return report instanceof CheckedFile checked ? checked.feedback().lines() : ((UnreadFile) report).lines();
    }

    /** Whether the list is as long as it may be, so that the file may have lines that are not in it. */
    static boolean areCutShort(List<ExplainedLine> lines) {
        return lines.size() >= ExplainedLine.MOST_LINES;
    }

    /** Scripts rely on these codes, so they are spelled out, and renaming a constant does not change them. */
    static String code(ExplainedLine.Use use) {
        return switch (use) {
            case ANSWER -> "answer";
            case TOTAL -> "total";
            case NO_SOLUTION -> "no-solution";
            case CRASH -> "crash";
            case SKIPPED -> "skipped";
        };
    }
}
