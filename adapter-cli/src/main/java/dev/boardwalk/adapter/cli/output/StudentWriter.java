package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.model.check.StudentReport;

/** Writes the verdict on each student. There is one implementation for each format. */
@FunctionalInterface
public interface StudentWriter {
    void write(StudentReport report);

    /** Scripts rely on these codes, so they are spelled out, and renaming a constant does not change them. */
    static String code(StudentReport.Status status) {
        return switch (status) {
            case RIGHT -> "right";
            case WRONG -> "wrong";
            case UNREADABLE -> "unreadable";
            case NO_ANSWER -> "no-answer";
            case EMPTY -> "empty";
        };
    }
}
