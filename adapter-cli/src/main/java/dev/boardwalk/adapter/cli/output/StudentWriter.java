package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.model.check.StudentReport;
import java.util.Optional;

/** Writes the verdict on each student. There is one implementation for each format. */
@FunctionalInterface
public interface StudentWriter {
    void write(StudentReport report);

    /** Ends the output, after the last report. */
    default void finish() {}

    /** Scripts rely on these codes, so they are spelled out, and renaming a constant does not change them. */
    static String code(StudentReport.Status status) {
        return switch (status) {
            case RIGHT -> "right";
            case WRONG -> "wrong";
            case UNSURE -> "unsure";
            case MISSING -> "missing";
            case UNREADABLE -> "unreadable";
            case NO_ANSWER -> "no-answer";
            case EMPTY -> "empty";
        };
    }

    static Optional<String> code(StudentReport.Listing listing) {
        return switch (listing) {
            case NO_ROSTER -> Optional.empty();
            case LISTED -> Optional.of("listed");
            case NOT_LISTED -> Optional.of("not-listed");
            case AMBIGUOUS -> Optional.of("ambiguous");
        };
    }
}
