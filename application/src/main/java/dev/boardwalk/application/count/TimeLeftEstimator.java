package dev.boardwalk.application.count;

import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.port.out.Ticker;
import java.time.Duration;
import java.util.Optional;

/** Estimates the time left from the later part of a run, since the start is slowed by warming up. */
final class TimeLeftEstimator {
    private static final long SHORTEST_SAMPLE = Duration.ofMillis(500).toNanos();
    private static final int FEWEST_STEPS = 4;

    private final Ticker ticker;
    private final long total;
    private final long start;
    private Mark from;
    private Mark next;

    private record Mark(long time, long done) {}

    TimeLeftEstimator(Ticker ticker, long alreadyDone, long total) {
        this.ticker = ticker;
        this.total = total;
        start = ticker.nanos();
        from = new Mark(0, alreadyDone);
        next = from;
    }

    CountProgress at(long done) {
        long now = ticker.nanos() - start;
        // The marks leapfrog, so that the sample is the last half to three quarters of the run.
        if (now >= 2 * next.time()) {
            from = next;
            next = new Mark(now, done);
        }
        Optional<Duration> left = Optional.empty();
        if (now - from.time() >= SHORTEST_SAMPLE && done - from.done() >= FEWEST_STEPS) {
            double millis = (now - from.time()) / 1e6 / (done - from.done()) * (total - done);
            left = Optional.of(Duration.ofMillis((long) millis));
        }
        return new CountProgress(done, total, Duration.ofNanos(now), left);
    }
}
