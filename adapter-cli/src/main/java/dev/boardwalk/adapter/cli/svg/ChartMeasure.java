package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.application.model.trace.ComparisonRow;
import dev.boardwalk.application.model.trace.Spread;
import dev.boardwalk.application.text.Messages;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a chart of {@code queens compare} shows of each row. */
public enum ChartMeasure {
    /** The share of the runs that found a solution, in percent. */
    SOLVED,
    /** The mean steps of the solved runs. */
    STEPS,
    /** The mean time of a run. Charts give it in microseconds, since a small board takes only a few. */
    SECONDS;

    /** A value with the range that shows how sure it is. */
    record Value(double mean, Optional<Spread> spread) {}

    /** A row that ran out of time has no value, because the runs that did end are the quick ones. */
    Optional<Value> of(ComparisonRow row) {
        if (row.result() != ComparisonRow.Result.DONE) {
            return Optional.empty();
        }
        return switch (this) {
            case SOLVED ->
                Optional.of(new Value(
                        100.0 * row.solved() / row.runs(),
                        row.runs() > 1 ? Optional.of(confidenceInterval(row.solved(), row.runs())) : Optional.empty()));
            case STEPS ->
                row.effort().stream()
                        .mapToObj(mean -> new Value(mean, row.effortSpread()))
                        .findFirst();
            case SECONDS ->
                Optional.of(new Value(
                        row.time().toNanos() / 1e3 / row.runs(),
                        row.nanosSpread().map(nanos -> new Spread(nanos.low() / 1e3, nanos.high() / 1e3))));
        };
    }

    /** This is Wilson's interval, which holds the true share 19 times in 20. */
    private static Spread confidenceInterval(long solved, long runs) {
        double z = 1.96;
        double middle = (solved + z * z / 2) / (runs + z * z);
        double half = z * Math.sqrt((double) solved * (runs - solved) / runs + z * z / 4) / (runs + z * z);
        return new Spread(100 * (middle - half), 100 * (middle + half));
    }

    ChartAxis axis(List<ComparisonRow> rows, Messages messages) {
        String label = messages.say("cli.figure." + name().toLowerCase(Locale.ROOT) + "-axis");
        double most = rows.stream()
                .flatMap(row -> of(row).stream())
                .mapToDouble(value ->
                        Math.max(value.mean(), value.spread().map(Spread::high).orElse(0.0)))
                .max()
                .orElse(1);
        return this == SOLVED ? ChartAxis.linear(label, 0, 100) : ChartAxis.logarithmic(label, most);
    }
}
