package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TraceTest {
    @Test
    void theTraceOfEightQueensHasTheCheckFigures() {
        List<String> steps = Run.of("queens trace --format json").lines();
        assertThat(steps.get(0)).isEqualTo("{\"step\":1,\"action\":\"place\",\"square\":[0,0],\"depth\":1}");
        assertThat(steps.get(1)).contains("\"action\":\"reject\"", "\"reason\":\"attacked\"", "\"attacker\":[0,0]");
        assertThat(steps).filteredOn(step -> step.contains("\"place\"")).hasSize(2056);
        assertThat(steps).filteredOn(step -> step.contains("\"reject\"")).hasSize(15_720 - 2056);
        assertThat(steps).filteredOn(step -> step.contains("\"found\"")).hasSize(92);
    }

    @Test
    void givensAndBlockedSquaresHaveTheirOwnReasons() {
        assertThat(Run.of("queens trace 4 --blocked a4 --given c4 --limit 3 --coords chess")
                        .lines())
                .containsExactly(
                        "     1   0  reject     a4 is blocked.",
                        "     2   0  reject     b4 is ruled out: its row has a given queen.",
                        "     3   1  place      c4 is safe: its column and both of its diagonals are free.");
    }

    @Test
    void theKnightsTraceEndsAtItsTour() {
        assertThat(Run.of("knight trace --start 0,0").lastLine()).contains("found", "after 591 pushes");
        assertThat(Run.of("knight trace 7 --start 0,1").exit()).isOne();
        assertThat(Run.of("knight trace --start 1,5 --strategy plain --timeout 2", Run.fastClock())
                        .exit())
                .isEqualTo(3);
    }
}
