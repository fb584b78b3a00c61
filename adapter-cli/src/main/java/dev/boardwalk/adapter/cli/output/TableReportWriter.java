package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.application.text.Printable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes the reports of a {@code check} command as CSV or for Excel: one row for each file, with its first fault. */
public final class TableReportWriter implements ReportWriter {
    private static final List<String> HEADER = List.of(
            "file", "ok", "valid", "invalid", "duplicate", "missing", "form", "size", "line", "reason", "message");

    private final Table table;
    private final Messages messages;

    public TableReportWriter(Format format, Output out, Messages messages) {
        table = Table.of(format, out, HEADER, messages);
        this.messages = messages;
    }

    @Override
    public void write(FileReport report) {
        table.write(cells(report, messages));
    }

    @Override
    public void finish() {
        table.finish();
    }

    /** The cells of a file's row, by their columns' names. */
    static Map<String, String> cells(FileReport report, Messages messages) {
        Map<String, String> cells = new LinkedHashMap<>();
        cells.put("file", Printable.of(report.file()));
        if (report instanceof CheckedFile checked) {
            putSummary(cells, checked);
            checked.faults().stream().findFirst().ifPresent(fault -> putFault(cells, fault, messages));
        } else if (report instanceof UnreadFile unread) {
            cells.putAll(Map.of("ok", "false", "valid", "0", "invalid", "0", "duplicate", "0"));
            cells.put("reason", unread.reason().code());
            cells.put("message", messages.say(unread.why()));
        }
        return cells;
    }

    private static void putSummary(Map<String, String> cells, CheckedFile checked) {
        cells.put("ok", Boolean.toString(checked.allFaults() == 0));
        cells.put("valid", Long.toString(checked.valid()));
        cells.put("invalid", Long.toString(checked.invalid()));
        cells.put("duplicate", Long.toString(checked.duplicate()));
        checked.missing().ifPresent(missing -> cells.put("missing", Long.toString(missing)));
        cells.put("form", checked.reading().form().name().toLowerCase(Locale.ROOT));
        checked.reading().dimensions().ifPresent(board -> cells.put("size", board.toString()));
    }

    private static void putFault(Map<String, String> cells, Fault fault, Messages messages) {
        fault.line().ifPresent(line -> cells.put("line", Integer.toString(line)));
        cells.put("reason", fault.reason().code());
        cells.put("message", ReasonText.explain(messages, fault.reason().message(), fault.notation()));
    }
}
