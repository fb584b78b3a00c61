package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.cli.io.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnightCountTest {
    @ParameterizedTest
    @CsvSource({
        "5, 1728",
        "5x6, 37568",
        "6x5 --threads 3, 37568",
        "6 --closed, 9862",
        "5 --start c3, 64",
        "1, 1",
        "1 --closed, 0",
        "2x9, 0",
        "3x6, 0",
        "4 --closed, 0",
        "4x9 --closed, 0",
        "3x8 --closed, 0",
        "99 --closed, 0",
        "99 --start a2, 0"
    })
    void theBareNumberIsPrinted(String arguments, String count) {
        assertThat(Run.of("knight count " + arguments)).isEqualTo(new Run(0, count + "\n", ""));
    }

    @Test
    void jsonAndCsvSayWhatWasCounted() {
        assertThat(Run.of("knight count 5 --format json").out())
                .isEqualTo("{\"rows\":5,\"cols\":5,\"kind\":\"all\",\"count\":\"1728\"}\n");
        assertThat(Run.of("knight count 6x5 --closed --format csv").lines())
                .containsExactly("rows,cols,kind,count", "6,5,closed,8");
    }

    @ParameterizedTest
    @CsvSource({
        "9, at most 8",
        "8x9, up to a length of 8",
        "10 --closed, at most 8",
        "8x50 --closed, up to a length of",
        "6 --closed --start a1, --closed"
    })
    void whatCannotBeCountedIsRefusedWithTheLimit(String arguments, String words) {
        Run run = Run.of("knight count " + arguments);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(words);
    }

    @Test
    void aCountShowsProgressAndPrintsNothingWhenItGivesUp() {
        Run run = Run.on(Streams.Kind.TERMINAL, "", "knight count 6 --timeout 20", Run.fastClock());
        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("/36", "so far");
    }

    @Test
    void theProgressComesToShowTheTimeLeft() {
        Run run = Run.on(Streams.Kind.TERMINAL, "", "knight count 6 --threads 1", Run.fastClock());
        assertThat(run.out()).isEqualTo("6637920\n");
        assertThat(run.err()).containsPattern("%  2\\d/36  about .* left");
    }
}
