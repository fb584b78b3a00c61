package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.ExplainedLine;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.Feedback;
import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.application.text.Reason;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes the reports of a {@code check} command as JSON, with one line for each file. */
public final class JsonReportWriter implements ReportWriter {
    private final JsonLines json;
    private final boolean explain;

    public JsonReportWriter(Output out, boolean explain) {
        this(new JsonLines(out), explain);
    }

    JsonReportWriter(JsonLines json, boolean explain) {
        this.json = json;
        this.explain = explain;
    }

    @Override
    public void write(FileReport report) {
        json.begin();
        putFields(report);
        json.end();
    }

    /** Puts a file's report into the object that is open. */
    void putFields(FileReport report) {
        json.put("file", report.file());
        if (report instanceof CheckedFile checked) {
            putCounts(checked.allFaults() == 0, checked.valid(), checked.invalid(), checked.duplicate());
            checked.missing().ifPresent(missing -> json.put("missing", missing));
            json.putObjects("faults", checked.faults(), this::putFault)
                    .put("form", checked.reading().form().name().toLowerCase(Locale.ROOT));
            checked.reading()
                    .dimensions()
                    .ifPresent(board -> json.put("rows", board.rows()).put("cols", board.cols()));
            putFeedback(checked.feedback());
        } else if (report instanceof UnreadFile unread) {
            putCounts(false, 0, 0, 0);
            json.putObjects("faults", List.of(), this::putFault)
                    .putReason(unread.reason())
                    .put("cause", code(unread.cause()));
        }
        if (explain) {
            List<ExplainedLine> lines = ExplainedLines.of(report);
            json.putObjects("lines", lines, this::putLine).put("lines_cut_short", ExplainedLines.areCutShort(lines));
        }
    }

    private static String code(UnreadFile.Cause cause) {
        return switch (cause) {
            case NO_ANSWER -> "no-answer";
            case UNSURE -> "unsure";
            case UNREADABLE -> "unreadable";
            case MACHINE_FAILED -> "machine-failed";
        };
    }

    private void putFeedback(Feedback feedback) {
        json.putCounts("tally", feedback.tally())
                .putObjects("patterns", feedback.patterns(), json::putReason)
                .putObjects(
                        "notes",
                        feedback.notes(),
                        note -> json.putReason(note.reason()).put("line", note.line()));
    }

    private void putLine(ExplainedLine line) {
        json.put("line", line.line())
                .put("use", ExplainedLines.code(line.use()))
                .put("text", line.text());
        if (!line.readAs().isEmpty()) {
            json.put("read", line.readAs());
        }
    }

    private void putCounts(boolean ok, long valid, long invalid, long duplicate) {
        json.put("ok", ok).put("valid", valid).put("invalid", invalid).put("duplicate", duplicate);
    }

    private void putFault(Fault fault) {
        // The message of a missing solution lists the columns, which in JSON count from 0.
        Reason reason = fault.reason();
        if (reason.message().key().equals("fault.missing")) {
            String columns = fault.squares().stream()
                    .map(queen -> Integer.toString(queen.col()))
                    .collect(Collectors.joining(" "));
            reason = Reason.of(reason.code(), reason.message().key(), columns);
        }
        json.putReason(reason).put("line", fault.line()).put("squares", fault.squares());
    }
}
