package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.model.check.FileReport;

/** Writes the verdicts on files in one format. */
@FunctionalInterface
public interface ReportWriter {
    void write(FileReport report);
}
