package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.model.check.StudentReport;

/** Writes one line of JSON for each student, which holds the report on each of the student's files. */
public record JsonStudentWriter(JsonLines json, boolean explain) implements StudentWriter {
    @Override
    public void write(StudentReport report) {
        json.begin()
                .put("student", report.student())
                .put("ok", report.status() == StudentReport.Status.RIGHT)
                .put("status", StudentWriter.code(report.status()))
                .putObjects("files", report.files(), new JsonReportWriter(json, explain)::putFields)
                .end();
    }
}
