package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.text.Reason;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes the reports of a {@code check} command as JSON, with one line for each file. */
public final class JsonReportWriter implements ReportWriter {
    private final JsonLines json;

    public JsonReportWriter(Output out) {
        json = new JsonLines(out);
    }

    @Override
    public void write(FileReport report) {
        json.begin().put("file", report.file());
        if (report instanceof CheckedFile checked) {
            putCounts(checked.allFaults() == 0, checked.valid(), checked.invalid(), checked.duplicate());
            checked.missing().ifPresent(missing -> json.put("missing", missing));
            json.putObjects("faults", checked.faults(), this::putFault)
                    .put("form", checked.reading().form().name().toLowerCase(Locale.ROOT));
            checked.reading()
                    .dimensions()
                    .ifPresent(board -> json.put("rows", board.rows()).put("cols", board.cols()));
        } else if (report instanceof UnreadFile unread) {
            putCounts(false, 0, 0, 0);
            json.putObjects("faults", List.of(), this::putFault).putReason(unread.reason());
        }
        json.end();
    }

    private void putCounts(boolean ok, long valid, long invalid, long duplicate) {
        json.put("ok", ok).put("valid", valid).put("invalid", invalid).put("duplicate", duplicate);
    }

    private void putFault(Fault fault) {
        // A fault without a line is a missing solution. Its message lists the columns, which in JSON count from 0.
        Reason reason = fault.reason();
        if (fault.line().isEmpty()) {
            String columns = fault.squares().stream()
                    .map(queen -> Integer.toString(queen.col()))
                    .collect(Collectors.joining(" "));
            reason = Reason.of(reason.code(), reason.message().key(), columns);
        }
        json.putReason(reason).put("line", fault.line()).put("squares", fault.squares());
    }
}
