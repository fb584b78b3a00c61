package dev.boardwalk.application.count;

import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.port.out.Ticker;
import java.time.Duration;
import java.util.Optional;

/**
 * Estimates how much longer a count will take. It measures the speed over the later part of the run only, because the
 * start is slow while the JVM warms up.
 */
final class TimeLeftEstimator {
    private static final long SHORTEST_SAMPLE_NANOS = Duration.ofMillis(500).toNanos();
    private static final int FEWEST_STEPS = 4;

    private final Ticker ticker;
    private final long total;
    private final long start;
    private Mark sampleStart;
    private Mark nextSampleStart;

    /** The amount of work that was done at a time, in nanoseconds since the start. */
    private record Mark(long time, long done) {}

    TimeLeftEstimator(Ticker ticker, long alreadyDone, long total) {
        this.ticker = ticker;
        this.total = total;
        start = ticker.nanos();
        sampleStart = new Mark(0, alreadyDone);
        nextSampleStart = sampleStart;
    }

    CountProgress progressAt(long done) {
        long now = ticker.nanos() - start;
        // Whenever the elapsed time has doubled, the sample's start moves up to the previous such moment. The sample is
        // therefore the last half to three quarters of the run.
        if (now >= 2 * nextSampleStart.time()) {
            sampleStart = nextSampleStart;
            nextSampleStart = new Mark(now, done);
        }
        Optional<Duration> left = Optional.empty();
        if (now - sampleStart.time() >= SHORTEST_SAMPLE_NANOS && done - sampleStart.done() >= FEWEST_STEPS) {
            double millis = (now - sampleStart.time()) / 1e6 / (done - sampleStart.done()) * (total - done);
            left = Optional.of(Duration.ofMillis((long) millis));
        }
        return new CountProgress(done, total, Duration.ofNanos(now), left);
    }
}
