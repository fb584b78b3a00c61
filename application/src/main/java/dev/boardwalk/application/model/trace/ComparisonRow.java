package dev.boardwalk.application.model.trace;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * One row of the table that compares algorithms for N-Queens: what one of them achieved on one size of board. Effort is
 * the number of queens placed, moves tried or generations bred.
 *
 * @param runs how many runs came to their end
 * @param effort the mean effort of the solved runs, as {@code effortFailed} is that of the others
 * @param solutions how many a systematic search found, if all were asked for
 * @param time the time of all runs together
 * @param effortSpread that of the solved runs
 * @param nanosSpread that of the time of one run
 */
public record ComparisonRow(
        int size,
        StrategyInfo strategy,
        Tuning tuning,
        Result result,
        long runs,
        long solved,
        OptionalDouble effort,
        OptionalDouble effortFailed,
        OptionalLong solutions,
        Duration time,
        Optional<Spread> effortSpread,
        Optional<Spread> nanosSpread) {
    public enum Result {
        DONE,
        /** The time ran out before all the runs had ended. */
        TIMEOUT,
        /** The strategy was not run, because it had run out of time on the sizes just below. */
        SKIPPED
    }
}
