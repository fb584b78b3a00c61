package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnightGameTest {
    @ParameterizedTest
    @CsvSource({
        "0 2/2 3/1 1/0 3/2 2/0 1/1 3/2 1/0 0/1 2/2 0, won, 130, 0, 0",
        "0 2/2 1/1 3/0 1/2 0/1 2/0 0/n, lost, 90, 0, 1",
        "0 2/2 1/1 3/0 1/2 0/1 2/0 0/y/8/6/hint/quit, quit, -65, 1, 0",
        "1 1/1 0/9 9/undo/0 2/1 0, quit, 30, 5, 0"
    })
    void theGamesGiveTheirScores(String moves, String result, int score, int refusals, int exit) {
        Run run = Run.withInput(moves.replace('/', '\n'), "knight play 3x4 --start 1,0 --format json");
        assertThat(run.lastLine())
                .isEqualTo("{\"event\":\"end\",\"result\":\"" + result + "\",\"score\":" + score + "}");
        assertThat(run.lines()).filteredOn(line -> line.contains("refused")).hasSize(refusals);
        assertThat(run.exit()).isEqualTo(exit);
    }

    @Test
    void theLegalJumpsAreMarked() {
        assertThat(Run.withInput("c3", "knight play 3x4 --start a2 --coords chess")
                        .out())
                .contains("""
                    a   b   c   d
                3   .   .   N   .
                2   1   .   .   .
                1   .   *   .   *
                Score: 30
                """);
    }

    @Test
    void aProgramIsToldARandomStart() {
        assertThat(Run.of("knight play --format json").lines().get(0))
                .startsWith("{\"event\":\"placed\",\"score\":20,\"square\":[");
    }

    @ParameterizedTest
    @CsvSource({
        "4, 1, every path ends",
        "5 --start a2, 1, There is a tour from",
        "2x8, 2, from 3 to 26",
        "27, 2, from 3 to 26"
    })
    void aBoardOrStartWithoutATourIsRefused(String arguments, int exit, String words) {
        Run run = Run.of("knight play " + arguments);
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.err()).contains(words);
    }
}
