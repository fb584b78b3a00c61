package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.StudentReport;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.text.Messages;

/** Writes a line with each student's verdict for people. Below it, indented, come the files, each with its first fault. */
public record TextStudentWriter(Output out, Messages messages) implements StudentWriter {
    @Override
    public void write(StudentReport report) {
        ReportText text = new ReportText(messages);
        report.files().forEach(file -> text.explanation(file).forEach(out::line));
        StudentText student = new StudentText(messages);
        out.line(student.verdict(report));
        student.remarks(report).forEach(this::indent);
        for (FileReport file : report.files()) {
            if (file instanceof CheckedFile checked) {
                indent(text.verdict(checked));
                text.overview(checked).forEach(this::indent);
                checked.faults().stream().findFirst().ifPresent(fault -> indent(text.fault(checked, fault)));
            } else if (file instanceof UnreadFile unread) {
                indent(messages.say(unread.why()));
            }
        }
    }

    private void indent(String line) {
        line.lines().forEach(part -> out.spaces(2).line(part));
    }
}
