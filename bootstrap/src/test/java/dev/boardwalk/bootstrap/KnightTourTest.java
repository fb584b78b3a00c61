package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.Machine;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
    void autoIsTheDefaultAndPushesNothing() {
        assertThat(Run.of("knight tour 12 --start 7,7 --closed --format json").out())
                .startsWith("{\"rows\":12,\"cols\":12,\"result\":\"found\",\"closed\":true,\"path\":[[7,7],");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "static", "warnsdorff", "plain"})
    void everyStrategyHonoursTheEndBlockedSquaresAndClosing(String strategy) {
        String tour = "knight tour 5 --strategy " + strategy;
        assertThat(Run.of(tour + " --end c3 --format path").lastLine()).isEqualTo("(2,2)");
        assertThat(Run.of(tour + " --blocked c3").lines().get(2)).matches(" ?\\d+ +\\d+  # +\\d+ +\\d+");
        assertThat(Run.of(tour + " --blocked a1 --closed --format json").out()).contains("\"closed\":true");
    }

    @Test
    void movesAndCsvHoldTheSamePath() {
        String tour = "knight tour --start a8 --strategy static --coords chess --format ";
        assertThat(Run.of(tour + "moves").out()).matches("8 8 0 0\n2[0-7]{62}\n");
        assertThat(Run.of(tour + "csv").lines()).hasSize(65).startsWith("step,row,col", "1,0,0", "2,1,2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "7 --start a2|minority-colour|25 squares of the corners' colour and 24 of the other",
                "7 --start a2 --strategy plain|minority-colour|There is a tour from (4,0)",
                "7 --closed|colour-count|25 and 24",
                "4x9 --closed|four-wide|outer rows",
                "9x4 --start b1|inner-line|outer columns",
                "3x8 --closed|exhausted|3x8",
                "8 --start a1 --end h8|same-colour|There is a tour from",
                "8 --start a1 --end a1|same-square|closed tour",
                "8 --start a1 --end a2 --closed|ends-apart|(6,0) is no move from (7,0)",
                "8 --start a1 --blocked a1|blocked-end|(7,0)",
                "8 --blocked a1 --blocked h8|colour-count|32 of one colour and 30",
                "8 --blocked a1 --start h8|minority-colour|31 have the colour of (0,7)",
                "8 --blocked b3 --blocked d4 --closed|dead-end|(7,0) has only one move",
                "8 --blocked b3 --blocked c2 --blocked d4|unreachable|(7,0)"
            })
    void anImpossibleTourExits1WithItsReason(String arguments, String reason, String words) {
        Run run = Run.of("knight tour --format json " + arguments);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("\"result\":\"impossible\",\"reason\":\"" + reason + "\"");
        assertThat(run.err()).contains(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"10001", "1001 --end a1", "1001 --blocked a1", "1001 --strategy static", "1 --blocked a1"})
    void aBoardPastItsLimitIsRefused(String arguments) {
        assertThat(Run.of("knight tour " + arguments).exit()).isEqualTo(2);
    }

    @Test
    void aBoardThatCannotFitSaysAtOnceWhatItNeeds() {
        Run run =
                Run.of("knight tour 10000", binder -> binder.bind(Machine.class).toInstance(new Machine(1, 256 << 20)));
        assertThat(run.exit()).isEqualTo(4);
        assertThat(run.err()).hasLineCount(1).contains("-Xmx349m");
    }

    @Test
    void aNumericSquareIsReadBackOnATerminalOnly() {
        assertThat(Run.on(Streams.Kind.TERMINAL, "", "knight tour --start 0,1").err())
                .contains("b8", "row, column, from 0");
        assertThat(Run.of("knight tour --start 0,1").err()).isEmpty();
    }
}
