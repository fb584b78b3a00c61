package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.output.CsvReportWriter;
import dev.boardwalk.adapter.cli.output.CsvStudentWriter;
import dev.boardwalk.adapter.cli.output.FaultPicture;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonLines;
import dev.boardwalk.adapter.cli.output.JsonReportWriter;
import dev.boardwalk.adapter.cli.output.JsonStudentWriter;
import dev.boardwalk.adapter.cli.output.ReportText;
import dev.boardwalk.adapter.cli.output.ReportWriter;
import dev.boardwalk.adapter.cli.output.StudentWriter;
import dev.boardwalk.adapter.cli.output.TextReportWriter;
import dev.boardwalk.adapter.cli.output.TextStudentWriter;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.ClassReport;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.StudentReport;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.text.Message;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;

/** Writes what a {@code check} command finds, and works out its exit code, which is the highest that anything earns. */
final class CheckReporter {
    private final Invocation invocation;
    private final Format format;
    private final boolean explain;
    private final ReportText text;
    private final Set<ExitCode> codes = EnumSet.of(ExitCode.DONE);

    CheckReporter(Invocation invocation, boolean explain) {
        this.invocation = invocation;
        this.explain = explain;
        format = invocation.format(Format.TEXT, Format.JSON, Format.CSV);
        text = new ReportText(invocation.messages());
    }

    /** Returns what reports on one file after another. */
    Consumer<FileReport> forFiles(FaultPicture picture) {
        ReportWriter writer = switch (format) {
            case JSON -> new JsonReportWriter(new JsonLines(invocation.out()), explain);
            case CSV -> new CsvReportWriter(invocation.out(), invocation.messages());
            default -> new TextReportWriter(invocation.out(), invocation.messages(), picture);
        };
        return report -> {
            explainBesideCsv(report);
            writer.write(report);
            invocation.out().flush();
            if (report instanceof UnreadFile unread) {
                refuse(unread);
            } else if (report instanceof CheckedFile checked) {
                printNotes(checked);
                codes.add(checked.allFaults() > 0 ? ExitCode.NO : ExitCode.DONE);
            }
        };
    }

    /** Returns what reports on the students of one class after another. */
    Consumer<ClassReport> forStudents() {
        StudentWriter writer = switch (format) {
            case JSON -> new JsonStudentWriter(new JsonLines(invocation.out()), explain);
            case CSV -> new CsvStudentWriter(invocation.out(), invocation.messages());
            default -> new TextStudentWriter(invocation.out(), invocation.messages());
        };
        return report -> {
            if (report instanceof ClassReport.Marked marked) {
                marked.students().forEach(student -> report(student, writer));
            } else if (report instanceof ClassReport.Unread unread) {
                refuse(unread.source());
            }
        };
    }

    private void report(StudentReport student, StudentWriter writer) {
        student.files().forEach(this::explainBesideCsv);
        writer.write(student);
        invocation.out().flush();
        for (FileReport file : student.files()) {
            if (file instanceof CheckedFile checked) {
                printNotes(checked);
            } else if (file instanceof UnreadFile unread && unread.cause() != UnreadFile.Cause.NO_ANSWER) {
                printError(unread);
            }
        }
        codes.add(
                switch (student.status()) {
                    case RIGHT -> ExitCode.DONE;
                    case WRONG, NO_ANSWER, EMPTY -> ExitCode.NO;
                    case UNREADABLE -> ExitCode.BAD_INPUT;
                });
    }

    /** Ends the run, and prints the message if it was not finished in time. */
    ExitCode end(boolean finished, Message ifOutOfTime) {
        if (!finished) {
            codes.add(invocation.giveUp(ifOutOfTime));
        }
        return Collections.max(codes);
    }

    /** A table has no place for the lines of a file, so they go to stderr. The user asked for them, even if quiet. */
    private void explainBesideCsv(FileReport report) {
        if (format == Format.CSV) {
            text.explanation(report).forEach(invocation.notices()::error);
        }
    }

    /** JSON has the notes in the report itself. */
    private void printNotes(CheckedFile checked) {
        if (format != Format.JSON) {
            text.notes(checked).forEach(invocation.notices()::note);
        }
    }

    private void refuse(UnreadFile unread) {
        printError(unread);
        codes.add(ExitCode.BAD_INPUT);
    }

    private void printError(UnreadFile unread) {
        invocation.notices().error(invocation.messages().say("cli.error", unread.why()));
        if (unread.cause() == UnreadFile.Cause.MACHINE_FAILED) {
            codes.add(ExitCode.FAILED);
        }
    }
}
