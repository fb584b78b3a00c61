package dev.boardwalk.application.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class TimeLeftEstimatorTest {
    @Test
    void aSlowStartAndEarlierRunsDoNotSpoilTheEstimate() {
        AtomicLong seconds = new AtomicLong();
        TimeLeftEstimator pace =
                new TimeLeftEstimator(() -> Duration.ofSeconds(seconds.get()).toNanos(), 500, 1000);
        assertThat(pace.progressAt(500).left()).isEmpty();
        for (int second = 1; second < 20; second++) {
            seconds.set(second);
            pace.progressAt(500 + 10 * Math.max(0, second - 3));
        }
        seconds.set(20);
        assertThat(pace.progressAt(670).left()).contains(Duration.ofSeconds(33));
    }
}
