package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.trace.Curve;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.search.StepKind;
import java.util.List;
import java.util.Optional;
import java.util.function.LongToDoubleFunction;

/** Collects the steps of a local search for {@code queens trace}, and draws its progress as a {@link LineChart}. */
public final class SearchCurve {
    private static final int POINTS = 2000;

    /** A {@link Curve} holds whole numbers, so the mean fitness is kept in hundredths. */
    private static final double HUNDREDTHS = 100;

    private final Curve pairs = new Curve(POINTS);
    private final Curve meanFitness = new Curve(POINTS);
    private long allPairs;

    public void add(Step step) {
        step.standing()
                .filter(any -> step.kind() != StepKind.FOUND && step.kind() != StepKind.GIVE_UP)
                .ifPresent(after -> {
                    allPairs = (long) after.board().size() * (after.board().size() - 1) / 2;
                    pairs.add(step.number() - 1, after.pairs());
                    after.meanFitness()
                            .ifPresent(mean -> meanFitness.add(step.number() - 1, Math.round(HUNDREDTHS * mean)));
                });
    }

    /** Draws the attacking pairs after each step, or for a population its best and its mean fitness. */
    public void write(Output out, String title, Message ending, Messages messages) {
        List<Curve.Point> points = pairs.points();
        boolean hasPopulation = !meanFitness.points().isEmpty();
        ChartAxis across = ChartAxis.linear(
                messages.say(hasPopulation ? "cli.figure.generation" : "cli.figure.step"),
                0,
                Math.max(1, points.get(points.size() - 1).step()));
        ChartAxis up = hasPopulation
                ? ChartAxis.linear(
                        messages.say("cli.figure.fitness"),
                        (long) (meanFitness.points().stream()
                                        .mapToLong(Curve.Point::pairs)
                                        .min()
                                        .orElseThrow()
                                / HUNDREDTHS),
                        allPairs)
                : ChartAxis.linear(
                        messages.say("cli.figure.pairs"),
                        0,
                        Math.max(
                                1,
                                points.stream()
                                        .mapToLong(Curve.Point::pairs)
                                        .max()
                                        .orElseThrow()));
        List<LineChart.Series> lines = hasPopulation
                ? List.of(
                        line(messages.say("cli.figure.best"), pairs, value -> (double) (allPairs - value)),
                        line(messages.say("cli.figure.mean"), meanFitness, value -> value / HUNDREDTHS))
                : List.of(line("", pairs, value -> (double) value));
        new LineChart(title, messages.say(ending), across, up, lines, Optional.empty()).write(out);
    }

    private static LineChart.Series line(String name, Curve curve, LongToDoubleFunction height) {
        return new LineChart.Series(
                name,
                List.of(curve.points().stream()
                        .map(point -> new LineChart.Point((double) point.step(), height.applyAsDouble(point.pairs())))
                        .toList()),
                List.of());
    }
}
