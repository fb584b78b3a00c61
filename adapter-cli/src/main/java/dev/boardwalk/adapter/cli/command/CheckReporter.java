package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.adapter.cli.io.ExitCode;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.cli.output.FaultPicture;
import dev.boardwalk.adapter.cli.output.FeedbackText;
import dev.boardwalk.adapter.cli.output.Format;
import dev.boardwalk.adapter.cli.output.JsonReportWriter;
import dev.boardwalk.adapter.cli.output.JsonStudentWriter;
import dev.boardwalk.adapter.cli.output.ReportText;
import dev.boardwalk.adapter.cli.output.ReportWriter;
import dev.boardwalk.adapter.cli.output.StudentText;
import dev.boardwalk.adapter.cli.output.StudentWriter;
import dev.boardwalk.adapter.cli.output.TableReportWriter;
import dev.boardwalk.adapter.cli.output.TableStudentWriter;
import dev.boardwalk.adapter.cli.output.TextReportWriter;
import dev.boardwalk.adapter.cli.output.TextStudentWriter;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.ClassReport;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.StudentReport;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.port.out.ResultFiles;
import dev.boardwalk.application.text.Message;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Writes what a {@code check} command finds, and works out its exit code, which is the highest that anything earns. */
final class CheckReporter {
    private final Invocation invocation;
    private final Format format;
    private final boolean explain;
    private final ReportText text;
    private final Set<ExitCode> codes = EnumSet.noneOf(ExitCode.class);
    private final FaultPicture picture;
    private boolean hasAVerdict;
    private Runnable finish = () -> {};

    CheckReporter(Invocation invocation, boolean explain, FaultPicture picture) {
        this.picture = picture;
        this.invocation = invocation;
        this.explain = explain;
        format = invocation.format(Format.TEXT, Format.JSON, Format.CSV, Format.XLSX);
        text = new ReportText(invocation.messages());
    }

    /** Returns what reports on one file after another. */
    Consumer<FileReport> forFiles() {
        ReportWriter writer = switch (format) {
            case JSON -> new JsonReportWriter(invocation.out(), explain);
            case CSV, XLSX -> new TableReportWriter(format, invocation.out(), invocation.messages());
            default -> new TextReportWriter(invocation.out(), invocation.streams(), invocation.messages(), picture);
        };
        finish = writer::finish;
        return report -> {
            explainBesideATable(report);
            writer.write(report);
            invocation.out().flush();
            if (report instanceof UnreadFile unread) {
                refuse(unread);
            } else if (report instanceof CheckedFile checked) {
                hasAVerdict = true;
                printNotes(checked);
                codes.add(checked.allFaults() > 0 ? ExitCode.NO : ExitCode.DONE);
            }
        };
    }

    /** Returns what reports on the students of one class after another, and writes their feedback if there is a folder for it. */
    Consumer<ClassReport> forStudents(Optional<ResultFiles.Folder> feedback) {
        StudentWriter writer = switch (format) {
            case JSON -> new JsonStudentWriter(invocation.out(), explain);
            case CSV, XLSX -> new TableStudentWriter(format, invocation.out(), invocation.messages());
            default -> new TextStudentWriter(invocation.out(), invocation.messages());
        };
        finish = writer::finish;
        FeedbackText feedbackText = new FeedbackText(invocation.streams(), invocation.messages(), picture);
        return report -> {
            if (report instanceof ClassReport.Marked marked) {
                invocation.notices().redraw("");
                marked.students().forEach(student -> report(student, writer));
                feedback.ifPresent(folder -> marked.students()
                        .forEach(student -> folder.write(StudentText.nameOf(student), feedbackText.of(student))));
                printSummary(marked.students());
            } else if (report instanceof ClassReport.Unread unread) {
                refuse(unread.source());
            }
        };
    }

    private void report(StudentReport student, StudentWriter writer) {
        student.files().forEach(this::explainBesideATable);
        writer.write(student);
        invocation.out().flush();
        for (FileReport file : student.files()) {
            hasAVerdict |= file instanceof CheckedFile;
            if (file instanceof UnreadFile unread && unread.cause() == UnreadFile.Cause.MACHINE_FAILED) {
                printError(unread);
            } else if (file instanceof CheckedFile checked
                    && student.decidingFile().equals(Optional.of(file))) {
                printNotes(checked);
            }
        }
        codes.add(
                switch (student.status()) {
                    case RIGHT -> ExitCode.DONE;
                    case WRONG, NO_ANSWER, EMPTY, MISSING -> ExitCode.NO;
                    case UNSURE, UNREADABLE -> ExitCode.SOME_INPUT_BAD;
                });
    }

    /** A script that reads JSON or CSV has no use for it. */
    private void printSummary(List<StudentReport> students) {
        boolean isForAPerson = format == Format.TEXT
                || format == Format.XLSX
                || invocation.streams().errKind() == Streams.Kind.TERMINAL;
        if (isForAPerson) {
            new StudentText(invocation.messages()).summary(students).forEach(invocation.notices()::note);
        }
    }

    /** Ends the run, and prints the message if it was not finished in time. */
    ExitCode end(boolean finished, Message ifOutOfTime) {
        finish.run();
        if (!finished) {
            codes.add(invocation.giveUp(ifOutOfTime));
        }
        if (!hasAVerdict) {
            invocation.out().markAsLackingAResult();
        }
        return ExitCode.ofAll(codes);
    }

    /** A table has no place for the lines of a file, so they go to stderr. The user asked for them, even if quiet. */
    private void explainBesideATable(FileReport report) {
        if (format == Format.CSV || format == Format.XLSX) {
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
