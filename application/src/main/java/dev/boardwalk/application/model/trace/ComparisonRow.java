package dev.boardwalk.application.model.trace;

import java.time.Duration;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * What one strategy achieved on one size of board.
 *
 * @param runs how many runs came to their end
 * @param effort the mean effort of the solved runs, as {@code effortFailed} is that of the others
 * @param solutions how many a systematic search found, if all were asked for
 * @param time the time of all runs together
 */
public record ComparisonRow(
        int size,
        StrategyInfo strategy,
        Result result,
        long runs,
        long solved,
        OptionalDouble effort,
        OptionalDouble effortFailed,
        OptionalLong solutions,
        Duration time) {
    public enum Result {
        DONE,
        /** The time ran out before all the runs had ended. */
        TIMEOUT,
        /** The strategy was not run, because it had run out of time on the sizes just below. */
        SKIPPED
    }
}
