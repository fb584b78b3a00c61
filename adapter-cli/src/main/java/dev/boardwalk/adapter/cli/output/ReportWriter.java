package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.port.in.CheckAnswers;

/** Writes the verdicts on files in one format. */
@FunctionalInterface
public interface ReportWriter {
    void write(CheckAnswers.FileReport report);
}
