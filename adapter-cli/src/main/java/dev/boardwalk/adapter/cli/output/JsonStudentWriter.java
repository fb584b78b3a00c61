package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.check.StudentReport;

/** Writes one line of JSON for each student, which holds the report on each of the student's files. */
public record JsonStudentWriter(Output out, boolean explain) implements StudentWriter {

    @Override
    public void write(StudentReport report) {
        JsonLines json = new JsonLines(out);
        json.begin()
                .put("student", report.student())
                .put("ok", report.status() == StudentReport.Status.RIGHT)
                .put("status", StudentWriter.code(report.status()))
                .put("id", report.id());
        StudentWriter.code(report.listing()).ifPresent(code -> json.put("roster", code));
        report.why().ifPresent(why -> json.put("why", JsonLines.ENGLISH.say(why)));
        json.putObjects("files", report.files(), new JsonReportWriter(json, explain)::putFields)
                .end();
    }
}
