package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.ExplainedLine;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.Note;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Printable;
import dev.boardwalk.application.text.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** Puts the parts of a file's report into words. Each method returns whole lines that are safe to print. */
public record ReportText(Messages messages) {
    /** Says whether the file is right, with its counts and how it was read. */
    String verdict(CheckedFile checked) {
        Message details = checked.reading().details();
        return messages.say(
                checked.allFaults() == 0 ? "cli.check.right" : "cli.check.wrong",
                checked.file(),
                counts(checked),
                checked.reading()
                        .dimensions()
                        .map(board -> Message.of("list.more", board, details))
                        .orElse(details));
    }

    /** The tally of the faults, if there are several, and then what they have in common. */
    List<String> overview(CheckedFile checked) {
        List<String> lines = new ArrayList<>();
        if (checked.invalid() > 1) {
            checked.feedback().tally().entrySet().stream()
                    .map(kind -> Message.of("cli.check.kind", Message.of("cli.kind." + kind.getKey()), kind.getValue()))
                    .reduce((kinds, next) -> Message.of("list.more", kinds, next))
                    .ifPresent(kinds -> lines.add(messages.say("cli.check.tally", checked.file(), kinds)));
        }
        // A pattern may name columns, and it must name them as the faults below it do.
        Messages naming = checked.faults().isEmpty()
                ? messages
                : messages.withSquareNames(checked.faults().get(0).notation());
        for (Reason pattern : checked.feedback().patterns()) {
            lines.add(located(checked, OptionalInt.empty(), naming.say(pattern.message())));
        }
        return lines;
    }

    String fault(CheckedFile checked, Fault fault) {
        return located(
                checked,
                fault.line(),
                ReasonText.explain(messages, fault.reason().message(), fault.notation()));
    }

    public List<String> notes(CheckedFile checked) {
        return notes(checked, note -> true);
    }

    List<String> notes(CheckedFile checked, Predicate<Note> isWanted) {
        return checked.feedback().notes().stream()
                .filter(isWanted)
                .map(note ->
                        located(checked, note.line(), messages.say(note.reason().message())))
                .toList();
    }

    /** Says how each line of the file was taken. It is empty unless the user asked for that. */
    public List<String> explanation(FileReport report) {
        List<ExplainedLine> explained = ExplainedLines.of(report);
        List<String> lines = new ArrayList<>();
        for (ExplainedLine line : explained) {
            boolean differs = !line.readAs().isEmpty()
                    && !line.readAs().equals(line.text().strip());
            lines.add(located(
                    report,
                    OptionalInt.of(line.line()),
                    messages.say(
                            differs ? "cli.explain.read-as" : "cli.explain.line",
                            Message.of("cli.explain.use." + ExplainedLines.code(line.use())),
                            line.text().replace('\t', ' '),
                            line.readAs())));
        }
        if (ExplainedLines.areCutShort(explained)) {
            lines.add(messages.say("cli.explain.stops", report.file(), ExplainedLine.MOST_LINES));
        }
        return lines;
    }

    private static String located(FileReport report, OptionalInt line, String text) {
        return Printable.of(report.file()) + (line.isPresent() ? ":" + line.getAsInt() : "") + ": " + text;
    }

    private static Message counts(CheckedFile checked) {
        Message counts = Message.of("cli.check.valid", checked.valid());
        counts = appendIfNotZero(counts, "cli.check.invalid", checked.invalid());
        counts = appendIfNotZero(counts, "cli.check.duplicate", checked.duplicate());
        return appendIfNotZero(counts, "cli.check.missing", checked.missing().orElse(0));
    }

    private static Message appendIfNotZero(Message counts, String key, long count) {
        return count == 0 ? counts : Message.of("list.more", counts, Message.of(key, count));
    }
}
