package dev.boardwalk.application.model.count;

import java.time.Duration;
import java.util.Optional;

/**
 * The progress of a running count, for showing to the user.
 *
 * @param done how many of the {@code total} pieces of work are finished
 * @param share how much of the work is finished, from 0 to 1
 * @param left the estimated time left, if there is an estimate yet
 */
public record CountProgress(long done, long total, double share, Duration elapsed, Optional<Duration> left) {
    /** Describes a count whose pieces of work are alike. */
    public CountProgress(long done, long total, Duration elapsed, Optional<Duration> left) {
        this(done, total, (double) done / total, elapsed, left);
    }
}
