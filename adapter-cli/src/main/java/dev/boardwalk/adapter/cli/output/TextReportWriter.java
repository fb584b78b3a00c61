package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.text.Messages;

/**
 * Writes the reports of a {@code check} command for people: a summary of each file, and then its faults. It gives no
 * verdict on a file that could not be read, because the command reports that on stderr.
 */
public record TextReportWriter(Output out, Streams streams, Messages messages, FaultPicture picture)
        implements ReportWriter {
    private static final int MAX_PICTURES_PER_FILE = 3;

    @Override
    public void write(FileReport report) {
        ReportText text = new ReportText(messages);
        text.explanation(report).forEach(out::line);
        if (!(report instanceof CheckedFile checked)) {
            return;
        }
        out.line(text.verdict(checked));
        text.overview(checked).forEach(out::line);
        int pictures = 0;
        for (Fault fault : checked.faults()) {
            out.line(text.fault(checked, fault));
            if (!fault.pieces().isEmpty() && pictures++ < MAX_PICTURES_PER_FILE) {
                picture.draw(fault, out, streams);
            }
        }
        if (checked.allFaults() > checked.faults().size()) {
            out.line(messages.say(
                    "cli.check.more",
                    checked.file(),
                    checked.allFaults() - checked.faults().size()));
        }
    }
}
