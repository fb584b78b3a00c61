package dev.boardwalk.adapter.cli.output;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.svg.ChartMeasure;
import dev.boardwalk.adapter.cli.svg.ComparisonCharts;
import dev.boardwalk.application.model.trace.ComparisonRow;
import dev.boardwalk.application.model.trace.Parameter;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the rows of {@code queens compare}. A row says how one strategy, such as backtracking, did on one size of
 * board: how many runs found a solution, and the steps and time that they took. Text, CSV and JSON are written as each
 * arrives, and the chart at the end.
 */
public final class ComparisonWriter {
    private static final List<String> HEADINGS =
            List.of("n", "strategy", "runs", "solved", "steps", "failed", "seconds");

    /** The width of each column of the text. The one that is negative is set flush left. */
    private static final List<Integer> WIDTHS = List.of(7, -16, 7, 14, 13, 13, 8);

    private final Output out;
    private final Format format;
    private final Messages messages;
    private final Optional<ChartMeasure> measure;

    /** The parameters that the user has set, each of which gets a column. */
    private final List<Parameter> varied;

    private final List<ComparisonRow> rows = new ArrayList<>();

    public ComparisonWriter(
            Output out, Format format, Messages messages, Optional<ChartMeasure> measure, List<Parameter> varied) {
        this.measure = measure;
        this.varied = varied;
        this.out = out;
        this.format = format;
        this.messages = messages;
    }

    public void write(ComparisonRow row) {
        switch (format) {
            case JSON -> writeJson(row);
            case CSV -> writeCsv(row);
            case TEXT -> writeText(row);
            default -> {}
        }
        out.flush();
        rows.add(row);
    }

    public void finish() {
        if (format == Format.SVG) {
            ComparisonCharts.write(out, rows, measure, messages);
        }
    }

    private void writeJson(ComparisonRow row) {
        JsonLines json = new JsonLines(out)
                .begin()
                .put("n", row.size())
                .put("strategy", row.strategy().name());
        row.tuning().values().forEach((parameter, value) -> json.putExactly(parameter.name(), value));
        json.put("runs", row.runs())
                .put("solved", row.solved())
                .put("steps", row.effort())
                .put("stepsFailed", row.effortFailed())
                .put("seconds", OptionalDouble.of(seconds(row)))
                .put("result", result(row));
        row.solutions().ifPresent(solutions -> json.put("solutions", solutions));
        json.end();
    }

    private void writeCsv(ComparisonRow row) {
        if (rows.isEmpty()) {
            out.line("n,strategy,runs,solved,steps,stepsFailed,seconds,result,solutions"
                    + varied.stream().map(parameter -> "," + parameter.name()).collect(Collectors.joining()));
        }
        Function<OptionalDouble, String> mean =
                value -> value.isPresent() ? JsonLines.decimal(value.getAsDouble()) : "";
        out.line(Stream.of(
                                row.size(),
                                row.strategy().name(),
                                row.runs(),
                                row.solved(),
                                mean.apply(row.effort()),
                                mean.apply(row.effortFailed()),
                                JsonLines.decimal(seconds(row)),
                                result(row),
                                row.solutions().isPresent() ? row.solutions().getAsLong() : "")
                        .map(String::valueOf)
                        .collect(Collectors.joining(","))
                + varied.stream()
                        .map(parameter -> ","
                                + Optional.ofNullable(row.tuning().values().get(parameter))
                                        .map(Parameter::text)
                                        .orElse(""))
                        .collect(Collectors.joining()));
    }

    private void writeText(ComparisonRow row) {
        if (rows.isEmpty()) {
            writeColumns(
                    HEADINGS.stream()
                            .map(heading -> messages.say("cli.compare." + heading))
                            .toList(),
                    "");
        }
        Function<OptionalDouble, String> mean = value -> value.isEmpty()
                ? "-"
                : String.format(Locale.ROOT, row.strategy().systematic() ? "%.0f" : "%.1f", value.getAsDouble());
        String solved = row.runs() <= 1
                ? Long.toString(row.solved())
                : String.format(Locale.ROOT, "%d (%.1f%%)", row.solved(), 100.0 * row.solved() / row.runs());
        String remark = row.result() != ComparisonRow.Result.DONE
                ? messages.say("cli.compare." + result(row))
                : row.solutions().isPresent()
                        ? messages.say("cli.compare.solutions", row.solutions().getAsLong())
                        : "";
        writeColumns(
                List.of(
                        Integer.toString(row.size()),
                        nameInTable(row.strategy().name(), row.strategy().title(), messages),
                        Long.toString(row.runs()),
                        solved,
                        mean.apply(row.effort()),
                        mean.apply(row.effortFailed()),
                        String.format(Locale.ROOT, "%.3f", seconds(row))),
                (row.tuning().asOptions() + "  " + remark).strip());
    }

    /** An English table has the names that users type, which its readers understand too. Any other has the titles in its language. */
    static String nameInTable(String name, Message title, Messages messages) {
        String translated = messages.say(title);
        return US_ASCII.newEncoder().canEncode(translated) ? name : translated;
    }

    private void writeColumns(List<String> cells, String remark) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < cells.size(); i++) {
            int shown = Output.widthOf(cells.get(i));
            String padding = " ".repeat(Math.max(0, Math.abs(WIDTHS.get(i)) - shown - 1));
            line.append(
                    WIDTHS.get(i) < 0
                            ? "  " + cells.get(i) + padding + (shown < -WIDTHS.get(i) ? " " : "")
                            : " " + padding + cells.get(i));
        }
        out.line(remark.isEmpty() ? line.toString() : line + "  " + remark);
    }

    private static double seconds(ComparisonRow row) {
        return row.time().toNanos() / 1e9;
    }

    private static String result(ComparisonRow row) {
        return row.result().name().toLowerCase(Locale.ROOT);
    }
}
