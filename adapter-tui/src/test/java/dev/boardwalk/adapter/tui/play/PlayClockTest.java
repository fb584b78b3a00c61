package dev.boardwalk.adapter.tui.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlayClockTest {
    @Test
    void timeWhileTheProgramWasSuspendedDoesNotCount() {
        Iterator<Long> millis = List.of(0L, 12L, 60_012L, 60_030L).iterator();
        PlayClock clock = new PlayClock(() -> millis.next() * 1_000_000);

        assertThat(Stream.generate(clock::tick).limit(3).map(Duration::toMillis))
                .containsExactly(12L, 0L, 18L);
    }
}
