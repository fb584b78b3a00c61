package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.StudentReport;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Printable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes one row for each student, as CSV or for Excel: the verdict, the file that decides it, and the files without answers. */
public final class TableStudentWriter implements StudentWriter {
    private static final List<String> HEADER = List.of(
            "student",
            "ok",
            "status",
            "file",
            "valid",
            "invalid",
            "duplicate",
            "missing",
            "form",
            "size",
            "line",
            "reason",
            "message",
            "without_answer",
            "id",
            "roster",
            "why");

    private final Table table;
    private final Messages messages;

    public TableStudentWriter(Format format, Output out, Messages messages) {
        table = Table.of(format, out, HEADER, messages);
        this.messages = messages;
    }

    @Override
    public void write(StudentReport report) {
        Map<String, String> cells = new LinkedHashMap<>();
        report.decidingFile().ifPresent(file -> cells.putAll(TableReportWriter.cells(file, messages)));
        cells.put("student", Printable.of(report.student()));
        cells.put("ok", Boolean.toString(report.status() == StudentReport.Status.RIGHT));
        cells.put("status", StudentWriter.code(report.status()));
        cells.put(
                "without_answer",
                report.files().stream()
                        .filter(TableStudentWriter::holdsNoAnswer)
                        .map(file -> Printable.of(file.file()))
                        .collect(Collectors.joining(" | ")));
        cells.put("id", Printable.of(report.id()));
        StudentWriter.code(report.listing()).ifPresent(code -> cells.put("roster", code));
        cells.put("why", new StudentText(messages).why(report).orElse(""));
        table.write(cells);
    }

    @Override
    public void finish() {
        table.finish();
    }

    private static boolean holdsNoAnswer(FileReport file) {
        return StudentReport.statusOf(file) == StudentReport.Status.NO_ANSWER;
    }
}
