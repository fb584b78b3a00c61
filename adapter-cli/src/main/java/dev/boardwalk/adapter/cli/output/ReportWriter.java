package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.model.check.FileReport;

/** Writes what a {@code check} command found in each file. There is one implementation for each format. */
@FunctionalInterface
public interface ReportWriter {
    void write(FileReport report);

    /** Ends the output, after the last report. */
    default void finish() {}
}
