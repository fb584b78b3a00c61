package dev.boardwalk.adapter.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.StudentReport;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Printable;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes what one student is told: the verdict, what was read in each of their files, and the faults with their pictures. */
public record FeedbackText(Streams streams, Messages messages, FaultPicture picture) {
    /** The other notes, like the message of an unsure file, name options that only the teacher can give. */
    private static final Set<String> FOR_THE_STUDENT = Set.of("crash", "wrong-total");

    public byte[] of(StudentReport report) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Output out = new Output(bytes, UTF_8);
        out.line(messages.say(
                "cli.feedback.verdict",
                StudentText.nameOf(report),
                Message.of("cli.feedback." + StudentWriter.code(report.status()))));
        TextReportWriter files =
                new TextReportWriter(out, streams.writingTo(bytes, Streams.Kind.FILE), messages, picture);
        for (FileReport file : report.files()) {
            out.newline();
            files.write(file);
            if (file instanceof CheckedFile checked) {
                new ReportText(messages)
                        .notes(
                                checked,
                                note -> FOR_THE_STUDENT.contains(note.reason().code()))
                        .forEach(out::line);
            } else if (file instanceof UnreadFile unread) {
                out.line(messages.say(
                        unread.cause() == UnreadFile.Cause.UNSURE
                                ? Message.of("cli.feedback.unsure-file", file.file())
                                : unread.why()));
            }
        }
        out.flush();
        return withoutFolders(bytes.toString(UTF_8), report).getBytes(UTF_8);
    }

    /** A student has no use for the folders on the teacher's computer. */
    private static String withoutFolders(String text, StudentReport report) {
        String shared = report.files().stream()
                .map(file -> Printable.of(file.file()))
                .reduce(FeedbackText::commonStart)
                .orElse("");
        String folders = shared.substring(0, Math.max(shared.lastIndexOf('/'), shared.lastIndexOf('\\')) + 1);
        return text.lines()
                .map(line -> line.startsWith(folders) ? line.substring(folders.length()) : line)
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private static String commonStart(String first, String second) {
        int length = Arrays.mismatch(first.toCharArray(), second.toCharArray());
        return length < 0 ? first : first.substring(0, length);
    }
}
