package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Module;
import dev.boardwalk.application.port.out.Ticker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A list that has printed nothing for some seconds says so, also in a pipe, and names the command that finds one. */
class SlowListTest {
    private static final Module FAST_CLOCK =
            binder -> binder.bind(Ticker.class).toInstance(() -> System.nanoTime() * 100);

    @ParameterizedTest
    @CsvSource({
        "queens list 40 --limit 1, queens solve",
        "queens list 64 --limit 1, queens solve",
        "queens list 24 --offset 100000000000000, queens solve",
        "queens list 18 --distinct --offset 80000000, queens solve",
        "knight list 8 --offset 9000000000000, knight tour"
    })
    void theNoteComesOnce(String command, String advice) {
        Run run = Run.of(command + " --timeout 40", FAST_CLOCK);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).containsOnlyOnce("boardwalk " + advice);
    }

    @Test
    void aListThatFlowsGetsNoNote() {
        assertThat(Run.of("knight list 5 --start a1 --format moves").err()).isEmpty();
    }
}
