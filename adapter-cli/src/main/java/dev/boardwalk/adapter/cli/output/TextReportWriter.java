package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Printable;

/**
 * Writes the reports of a {@code check} command for people: a summary of each file, and then its faults. It skips a
 * file that could not be read, because the command reports that on stderr.
 */
public record TextReportWriter(Output out, Messages messages, FaultPicture picture) implements ReportWriter {
    private static final int MAX_PICTURES_PER_FILE = 3;

    @Override
    public void write(FileReport report) {
        if (!(report instanceof CheckedFile checked)) {
            return;
        }
        out.line(messages.say(
                checked.allFaults() == 0 ? "cli.check.right" : "cli.check.wrong",
                checked.file(),
                counts(checked),
                checked.reading()
                        .dimensions()
                        .map(board ->
                                Message.of("list.more", board, checked.reading().details()))
                        .orElse(checked.reading().details())));
        int pictures = 0;
        for (Fault fault : checked.faults()) {
            String location = Printable.of(checked.file())
                    + (fault.line().isPresent() ? ":" + fault.line().getAsInt() : "");
            out.line(location + ": "
                    + ReasonText.explain(messages, fault.reason().message(), fault.notation()));
            if (!fault.pieces().isEmpty() && pictures++ < MAX_PICTURES_PER_FILE) {
                picture.draw(fault);
            }
        }
        if (checked.allFaults() > checked.faults().size()) {
            out.line(messages.say(
                    "cli.check.more",
                    checked.file(),
                    checked.allFaults() - checked.faults().size()));
        }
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
