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

/** Writes one row of CSV for each student: the verdict, the file that decides it, and the files without answers. */
public final class CsvStudentWriter implements StudentWriter {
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
            "without_answer");

    private final CsvTable table;
    private final Messages messages;

    public CsvStudentWriter(Output out, Messages messages) {
        table = new CsvTable(out, HEADER);
        this.messages = messages;
    }

    @Override
    public void write(StudentReport report) {
        Map<String, String> cells = new LinkedHashMap<>();
        report.decidingFile()
                .filter(file -> !holdsNoAnswer(file))
                .ifPresent(file -> cells.putAll(CsvReportWriter.cells(file, messages)));
        cells.put("student", Printable.of(report.student()));
        cells.put("ok", Boolean.toString(report.status() == StudentReport.Status.RIGHT));
        cells.put("status", StudentWriter.code(report.status()));
        cells.put(
                "without_answer",
                report.files().stream()
                        .filter(CsvStudentWriter::holdsNoAnswer)
                        .map(file -> Printable.of(file.file()))
                        .collect(Collectors.joining(" | ")));
        table.write(cells);
    }

    private static boolean holdsNoAnswer(FileReport file) {
        return StudentReport.statusOf(file) == StudentReport.Status.NO_ANSWER;
    }
}
