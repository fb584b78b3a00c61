package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.cli.io.Streams;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KnightTourTest {
    @Test
    void theClassicTourIsExact() {
        assertThat(Run.of("knight tour --start 0,0 --strategy static").out()).isEqualTo("""
                 1 16 45 32  3 18 43 22
                46 31  2 17 44 21  4 19
                15 58 53 56 33 62 23 42
                30 47 60 63 52 55 20  5
                59 14 57 54 61 34 41 24
                48 29 64 35 38 51  6  9
                13 36 27 50 11  8 25 40
                28 49 12 37 26 39 10  7
                """);
    }

    @Test
    void thePathFollowsTheCoordsAndJsonDoesNot() {
        String tour = "knight tour --start a8 --strategy static --format ";

        assertThat(Run.of(tour + "path").lines()).hasSize(64).startsWith("(0,0)", "(1,2)");
        assertThat(Run.of(tour + "path --coords chess").lines()).startsWith("a8", "c7");
        assertThat(Run.of(tour + "json --coords xy").out())
                .startsWith(
                        "{\"rows\":8,\"cols\":8,\"result\":\"found\",\"closed\":false,\"pushes\":591,\"path\":[[0,0],[1,2],");
    }

    @Test
    void aSeedRepeatsItsStartAndOthersDiffer() {
        IntFunction<String> start = seed ->
                Run.of("knight tour 5 --format path --seed " + seed).lines().get(0);

        assertThat(start.apply(1)).isEqualTo(start.apply(1));
        assertThat(IntStream.range(0, 8).mapToObj(start).distinct()).hasSizeGreaterThan(2);
    }

    @Test
    void aRunawaySearchGivesUpWithExit3() {
        Run run = Run.of("knight tour --start 1,5 --strategy plain --format json", Run.fastClock());

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).contains("\"result\":\"gave-up\"", "\"reason\":\"timeout\"");
    }

    @Test
    void aNumericSquareIsReadBackOnATerminalOnly() {
        assertThat(Run.on(Streams.Kind.TERMINAL, "", "knight tour --start 0,1").err())
                .contains("b8", "row, column, from 0");
        assertThat(Run.of("knight tour --start 0,1").err()).isEmpty();
    }
}
