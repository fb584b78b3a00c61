package dev.boardwalk.adapter.cli.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Printable;
import dev.boardwalk.domain.board.Dimensions;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Writes the reports of a {@code check} command as CSV: one row for each file, with its first fault. */
public final class CsvReportWriter implements ReportWriter {
    private static final List<String> HEADER = List.of(
            "file", "ok", "valid", "invalid", "duplicate", "missing", "form", "size", "line", "reason", "message");
    /** A spreadsheet would run a cell that begins like this as a formula, so such a cell gets a ' in front. */
    private static final Pattern FORMULA_START = Pattern.compile("\\s*+[=+\\-@＝＋－＠]");

    private final Output out;
    private final Messages messages;
    private boolean headerWritten;

    public CsvReportWriter(Output out, Messages messages) {
        this.out = out;
        this.messages = messages;
    }

    @Override
    public void write(FileReport report) {
        if (!headerWritten) {
            // Without this byte order mark, Excel reads UTF-8 as the system's code page.
            out.utf8("\uFEFF");
            writeRow(HEADER);
            headerWritten = true;
        }
        List<String> cells = new ArrayList<>(List.of(Printable.of(report.file())));
        if (report instanceof CheckedFile checked) {
            cells.addAll(summaryCells(checked));
            cells.addAll(
                    checked.faults().isEmpty()
                            ? List.of("", "", "")
                            : faultCells(checked.faults().get(0)));
        } else if (report instanceof UnreadFile unread) {
            cells.addAll(List.of(
                    "false", "0", "0", "0", "", "", "", "", unread.reason().code(), messages.say(unread.why())));
        }
        writeRow(cells);
    }

    private static List<String> summaryCells(CheckedFile checked) {
        return List.of(
                Boolean.toString(checked.allFaults() == 0),
                Long.toString(checked.valid()),
                Long.toString(checked.invalid()),
                Long.toString(checked.duplicate()),
                checked.missing().isPresent() ? Long.toString(checked.missing().getAsLong()) : "",
                checked.reading().form().name().toLowerCase(Locale.ROOT),
                checked.reading().dimensions().map(Dimensions::toString).orElse(""));
    }

    private List<String> faultCells(Fault fault) {
        return List.of(
                fault.line().isPresent() ? Integer.toString(fault.line().getAsInt()) : "",
                fault.reason().code(),
                ReasonText.explain(messages, fault.reason().message(), fault.notation()));
    }

    private void writeRow(List<String> cells) {
        StringWriter row = new StringWriter();
        // Cells are quoted because some spreadsheets split at semicolons. A file named "a;=1+1" would otherwise yield a
        // cell with a formula.
        try (CsvWriter csv =
                CsvWriter.builder().quoteStrategy(QuoteStrategies.NON_EMPTY).build(row)) {
            csv.writeRecord(cells.stream()
                    .map(cell -> FORMULA_START.matcher(cell).lookingAt() ? "'" + cell : cell)
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.utf8(row.toString());
    }
}
