package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.trace.ComparisonRow;
import dev.boardwalk.application.model.trace.Curve;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Turns the results of the queens' searches into charts. */
public final class SearchCharts {
    private SearchCharts() {}

    /** Draws a local search's attacking pairs against its steps. */
    public static void curve(Output out, String title, Message ending, Curve curve, Messages messages) {
        List<Curve.Point> points = curve.points();
        new LineChart(
                        title,
                        messages.say(ending),
                        ChartAxis.linear(
                                messages.say("cli.figure.step"),
                                0,
                                Math.max(1, points.get(points.size() - 1).step())),
                        ChartAxis.linear(
                                messages.say("cli.figure.pairs"),
                                0,
                                Math.max(
                                        1,
                                        points.stream()
                                                .mapToLong(Curve.Point::pairs)
                                                .max()
                                                .orElseThrow())),
                        List.of(new LineChart.Series(
                                "",
                                List.of(points.stream()
                                        .map(point ->
                                                new LineChart.Point((double) point.step(), (double) point.pairs()))
                                        .toList()),
                                List.of())),
                        Optional.empty())
                .write(out);
    }

    /** Draws each strategy's effort against N. The rows must be in order of size. */
    public static void effort(Output out, List<ComparisonRow> rows, Messages messages) {
        Map<StrategyInfo, List<ComparisonRow>> byStrategy = rows.stream()
                .collect(Collectors.groupingBy(ComparisonRow::strategy, LinkedHashMap::new, Collectors.toList()));
        boolean toTheLast = rows.stream().anyMatch(row -> row.solutions().isPresent());
        new LineChart(
                        messages.say(toTheLast ? "cli.figure.effort-all" : "cli.figure.effort"),
                        messages.say(
                                rows.stream().allMatch(row -> row.strategy().systematic())
                                        ? "cli.figure.effort-placed"
                                        : "cli.figure.effort-about"),
                        ChartAxis.linear(
                                messages.say("cli.figure.size"),
                                rows.get(0).size(),
                                rows.get(rows.size() - 1).size()),
                        ChartAxis.logarithmic(
                                messages.say("cli.figure.steps"),
                                rows.stream()
                                        .mapToDouble(row -> row.effort().orElse(1))
                                        .max()
                                        .orElseThrow()),
                        byStrategy.entrySet().stream()
                                .map(entry -> series(messages.say(entry.getKey().title()), entry.getValue()))
                                .toList(),
                        Optional.of(messages.say("cli.compare.timeout")))
                .write(out);
    }

    /** A row that ran out of time gets no point, because the runs that did end are the quick ones. */
    private static LineChart.Series series(String name, List<ComparisonRow> rows) {
        List<List<LineChart.Point>> stretches = new ArrayList<>();
        boolean afterGap = true;
        for (ComparisonRow row : rows) {
            boolean hasPoint =
                    row.result() == ComparisonRow.Result.DONE && row.effort().isPresent();
            if (hasPoint && afterGap) {
                stretches.add(new ArrayList<>());
            }
            if (hasPoint) {
                stretches
                        .get(stretches.size() - 1)
                        .add(new LineChart.Point(row.size(), row.effort().getAsDouble()));
            }
            afterGap = !hasPoint;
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
