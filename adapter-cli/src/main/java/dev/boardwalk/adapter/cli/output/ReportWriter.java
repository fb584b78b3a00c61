package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.port.in.Checking;

/** Writes the verdicts on files in one format. */
@FunctionalInterface
public interface ReportWriter {
    void write(Checking.Report report);
}
