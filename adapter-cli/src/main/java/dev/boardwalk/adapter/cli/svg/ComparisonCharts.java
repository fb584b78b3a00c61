package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.trace.ComparisonRow;
import dev.boardwalk.application.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Draws the charts of {@code queens compare}: lines against N if there are several sizes, and otherwise a bar for each row. */
public final class ComparisonCharts {
    private ComparisonCharts() {}

    /** The rows must be in order of size. Unless a measure is chosen, the lines show the steps, and the bars show all three. */
    public static void write(Output out, List<ComparisonRow> rows, Optional<ChartMeasure> chosen, Messages messages) {
        if (rows.get(0).size() == rows.get(rows.size() - 1).size()) {
            new BarChart(rows, chosen.map(List::of).orElse(List.of(ChartMeasure.values())), messages).write(out);
        } else {
            lines(rows, chosen.orElse(ChartMeasure.STEPS), messages).write(out);
        }
    }

    static String nameOf(ComparisonRow row, Messages messages) {
        return (messages.say(row.strategy().title()) + " " + row.tuning().asOptions()).strip();
    }

    private static LineChart lines(List<ComparisonRow> rows, ChartMeasure measure, Messages messages) {
        Map<String, List<ComparisonRow>> byName = rows.stream()
                .collect(Collectors.groupingBy(row -> nameOf(row, messages), LinkedHashMap::new, Collectors.toList()));
        boolean toTheLast = rows.stream().anyMatch(row -> row.solutions().isPresent());
        boolean areSystematic = rows.stream().allMatch(row -> row.strategy().systematic());
        String title = switch (measure) {
            case STEPS -> toTheLast ? "cli.figure.effort-all" : "cli.figure.effort";
            case SOLVED -> "cli.figure.share";
            case SECONDS -> "cli.figure.time";
        };
        String subtitle = measure != ChartMeasure.STEPS
                ? "cli.figure.whiskers"
                : areSystematic ? "cli.figure.effort-placed" : "cli.figure.effort-about";
        return new LineChart(
                messages.say(title),
                messages.say(subtitle),
                ChartAxis.linear(
                        messages.say("cli.figure.size"),
                        rows.get(0).size(),
                        rows.get(rows.size() - 1).size()),
                measure.axis(rows, messages),
                byName.entrySet().stream()
                        .map(entry -> series(entry.getKey(), entry.getValue(), measure))
                        .toList(),
                Optional.of(messages.say("cli.compare.timeout")));
    }

    private static LineChart.Series series(String name, List<ComparisonRow> rows, ChartMeasure measure) {
        List<List<LineChart.Point>> stretches = new ArrayList<>();
        boolean afterGap = true;
        for (ComparisonRow row : rows) {
            Optional<ChartMeasure.Value> value = measure.of(row);
            if (value.isPresent() && afterGap) {
                stretches.add(new ArrayList<>());
            }
            value.ifPresent(known -> stretches
                    .get(stretches.size() - 1)
                    .add(new LineChart.Point(row.size(), known.mean(), known.spread())));
            afterGap = value.isEmpty();
        }
        return new LineChart.Series(
                name,
                stretches,
                rows.stream()
                        .filter(row -> row.result() == ComparisonRow.Result.TIMEOUT)
                        .map(row -> (double) row.size())
                        .toList());
    }
}
