package dev.boardwalk.adapter.files.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.check.FileReport;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.BoardCompletion;
import dev.boardwalk.domain.search.Budget;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks files of N-Queens answers from their bytes to the report, in every form, with decoration and with damage. In
 * the table of cases, {@code ~} stands for a line break and {@code attack@3} for a fault on line 3.
 */
class QueensCheckTest {
    private static final List<Function<int[], String>> FORMS = List.of(
            queens -> SampleFiles.join(queens.length, " ", row -> queens[row] + 1),
            queens -> SampleFiles.join(queens.length, ";", row -> queens[row] + 1),
            queens -> SampleFiles.join(queens.length, "\t", row -> queens[row]),
            queens -> "{" + SampleFiles.join(queens.length, ", ", row -> queens[row]) + "}",
            Arrays::toString,
            queens -> SampleFiles.join(queens.length, queens.length > 9 ? "," : "", row -> queens[row] + 1),
            queens -> SampleFiles.join(queens.length, " ", row -> (char) ('A' + row) + "" + (queens[row] + 1)),
            queens -> SampleFiles.join(queens.length, " ", row -> "(" + (queens[row] + 1) + "," + (row + 1) + ")"),
            queens -> SampleFiles.join(queens.length, "\n", row -> "(" + row + ", " + queens[row] + ")"),
            queens -> grid(queens, "Q", ".", "", "\n"),
            queens -> grid(queens, "Q", ".", " ", "\n"),
            queens -> grid(queens, "1", "0", " ", "\n"),
            queens -> grid(queens, "1", "0", "", "\n"),
            queens -> grid(queens, "*", ".", "", "\n"),
            queens -> grid(queens, "Q", "#", "", "\n"),
            queens -> grid(queens, "Q", "*", " ", "\n"),
            queens -> grid(queens, "X", "O", " ", "\n"),
            queens -> grid(queens, "♛", "·", " ", "\n"),
            queens -> "|" + grid(queens, " Q ", "   ", "|", "|\n+---+---+\n|") + "|",
            queens -> "[[\"" + grid(queens, "Q", ".", "", "\",\"") + "\"]]",
            queens -> "[\n[\"" + grid(queens, "Q", ".", "\",\"", "\"],\n[\"") + "\"]\n]",
            queens -> "['" + grid(queens, "Q", ".", "", "', '") + "']",
            queens -> "{\"n\":" + queens.length + ",\"queens\":" + Arrays.toString(queens) + "}",
            queens -> SampleFiles.join(queens.length, "/", row -> fenRank(queens[row], queens.length)) + " w - - 0 1");

    private static final int PACKED = 5;

    static IntStream forms() {
        return IntStream.range(0, FORMS.size());
    }

    @ParameterizedTest
    @MethodSource("forms")
    void validAnswersPassWithAnyDecorationAndOneMovedQueenFails(int form) {
        RandomGenerator random = new SplittableRandom(form);
        for (int sample = 0; sample < 60; sample++) {
            List<int[]> answers = solutions(random);
            byte[] file = decoratedFile(answers, form, random);
            assertThat(InMemoryChecker.summary(InMemoryChecker.queens(file, false)))
                    .as(InMemoryChecker.asText(file))
                    .isEqualTo(answers.size() + " valid");

            int[] damaged = SampleFiles.pick(answers, random);
            int row = random.nextInt(damaged.length);
            damaged[row] = (damaged[row] + random.nextInt(1, damaged.length)) % damaged.length;
            file = decoratedFile(answers, form, random);
            // One packed number that is no right answer may as well be a total.
            boolean mayBeATotal = form == PACKED && answers.size() == 1;
            assertThat(InMemoryChecker.summary(InMemoryChecker.queens(file, false)))
                    .as(InMemoryChecker.asText(file))
                    .matches(answers.size() - 1 + " valid, [a-z-]+@\\d+"
                            + (mayBeATotal ? "|(?s).*(unsure|no answer).*" : ""));
        }
    }

    @Test
    @Timeout(60)
    void mutatedFilesAndRandomBytesAlwaysGetAReport() {
        RandomGenerator random = new SplittableRandom(1);
        Set<Class<?>> reports = new HashSet<>();
        for (int sample = 0; sample < 1500; sample++) {
            byte[] file = SampleFiles.mutate(decoratedFile(solutions(random), sample % FORMS.size(), random), random);
            if (sample % 10 == 0) {
                random.nextBytes(file);
            }
            FileReport report = InMemoryChecker.queens(file, sample % 7 == 0 && file.length < 300);
            assertThat(InMemoryChecker.summary(report)).doesNotContain("memory");
            reports.add(report.getClass());
        }
        assertThat(reports).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            2 4 1 3~3 1 x 2~3 1 4 2                     => 2 valid, not-a-number@2
            2 4 1 3~3 1~3 1 4 2                         => 2 valid, queen-count@2
            2 4 1 3~3~3 1 4 2~2                         => unsure@2
            1~2 4 1 3~2~3 1 4 2                         => 2 valid
            No.1 2 4 1 3~No.2~No.3 3 1 4 2              => 2 valid, queen-count@2
            No.1 2 4 1 3~No.2 3                         => 1 valid, queen-count@2
            1 2 3 4~2 4 1 3                             => unsure@1
            2 4 1 3~3 1 4 2~1 3 0 2                     => 2 valid, off-board@3
            2 4 1 3 5~2 4 1 3~3 1 4 2                   => 2 valid, queen-count@1
            2 4 1 3~1 3 2 4 is a fine solution too      => 1 valid, attack@2
            15863724~1683742                            => 1 valid, queen-count@2
            15863724~168x7425~92                        => 1 valid, not-a-number@2
            15863724 16837425 17468253                  => 3 valid
            .Q..~...Q~Q...                              => 0 valid, row-count@1
            .Q..~...Q~Q?..~..Q.                         => 0 valid, bad-symbol@3
            .Q..~...Q~Q..~..Q.                          => 0 valid, row-length@3
            .Q..~...Q~Q.*.~..Q.                         => 0 valid, bad-symbol@3
            .Q..~...Q~Q...~..Q.~....                    => unsure@5
            .Q..~~...Q~~Q...~~..Q.                      => 1 valid
            1 2 3 4~1 . Q . .~2 . . . Q~3 Q . . .~4 . . Q . => 1 valid
            No.1 2 4 1 3~.Q..~...Q~Q...~..Q.            => 1 valid
            No.1 2 4 1 3~.Q..~...Q~Q...~.Q..            => 1 valid, attack@5
            no,a,b,c,d~7,2,4,1,3                        => 1 valid
            ,0,1,2,3~0,1,3,0,2~1,2,0,3,1                => 2 valid
            1 1 3 5 2 4~2 1 4 2 5 3~3 2 4 1 3 5         => 3 valid
            a2 b4 c1 c1                                 => 0 valid, same-square@1
            a2 b4 c1 d?                                 => unsure@1
            1Q2/3Q/Q3/2K1                               => 0 valid, bad-symbol@1
            1Q2/3Q/Q3/2Q1~1Q2/3Q                        => 1 valid, row-count@2
            {"n":8,"queens":[1,3,0,2]}                  => 0 valid, queen-count@1
            [[1,3,0,2],~[2,0,3                          => 1 valid, bad-json@1
            [[2 4 1 3]~ [3 1 4 2]]                      => 2 valid
            Enter N: 11111111~16837425                  => 1 valid, attack@1
            Enter n: 2 4 1 3~3 1 4 2                    => 2 valid
            Solution 1 (n=4): 2 4 1 3                   => 1 valid
            `#*##~###*~*###~##*#~~****~****~****~****`  => 1 valid, attack@6
            `#Q##~###Q~####~Q###~##Q#`                  => 0 valid, queen-count@1, row-count@5
            .Q..~...Q~Q...~..Q.~Q                       => 1 valid, row-length@5
            ****~.Q..~...Q~Q...~..Q.~****               => 1 valid
            2 4 1 3~3 1 nan nan~[1, None, None, None]   => 1 valid, not-a-number@2, not-a-number@3
            2 4 1 3~Solution 2: [I@1b6d3586             => unsure@2
            15863724~No.2 16837                         => unsure@2
            15863724~1683 7425~17468253                 => 2 valid, not-a-number@2
            A2 B4 C1 D3~A3 B1 C? D?                     => 1 valid, not-a-square@2
            (1,2) (2,4) (3,1) (4,3)~(1,) (2,) (3,) (4,) => 1 valid, not-a-square@2
            (1,2) (2,4) (3,1) (4,3)~(1,3) (2,?) (3,?) (4,?) => 1 valid, not-a-square@2
            [[".Q..","...Q","Q...","..Q."],[],null]     => 1 valid, bad-json@1, bad-json@1
            2 4 1 3~Time: 0.001s~0.001~count: 1000      => 1 valid
            序号,1,2,3,4~1,2,4,1,3~2,3,1,4,2            => 2 valid
            1 2 4 1 3~2 3 1 4 2                         => 2 valid
            1 (1,2) (2,4) (3,1) (4,3)                   => 1 valid
            [[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]] => 2 valid
            [[0. 1. 0. 0.]~ [0. 0. 0. 1.]~ [1. 0. 0. 0.]~ [0. 0. 1. 0.]] => 1 valid
            2413 3142                                   => 2 valid
            ,Q,,~,,,Q~Q,,,~,,Q,                         => 1 valid
            Qa2 Qb4 Qc1 Qd3                             => 1 valid
            [["Q"]]                                     => 1 valid
            n = 8~1                                     => file: no answer found.
            Please enter n:~92                          => file: no answer found.
            """)
    void aDamagedLineIsAFaultAndDecorationIsNot(String lines, String expected) {
        assertThat(InMemoryChecker.summary(
                        InMemoryChecker.queens(lines.replace('~', '\n').getBytes(UTF_8), false)))
                .isEqualTo(expected);
    }

    @Test
    void invalidDuplicateAndMissingSolutionsAreCountedApart() {
        byte[] file = "2 4 6 1 3 5\n2 4 6 1 3 5\n3 6 2 5 1 4\n1 1 1 2 2 6\n5 3 1 6 4 2\n".getBytes(UTF_8);
        assertThat(InMemoryChecker.summary(InMemoryChecker.queens(file, true)))
                .isEqualTo("3 valid, attack@4, duplicate@2, missing@0");
    }

    @Test
    void answersAfterTheSampleAreStillJudged() {
        String file = "no answer yet\n".repeat(3000) + "2 4 1 3\n".repeat(3000) + "2 4 1\n";
        assertThat(InMemoryChecker.summary(InMemoryChecker.queens(file.getBytes(UTF_8), false)))
                .isEqualTo("3000 valid, queen-count@6001");
    }

    @Test
    void deepNestingAndBinaryFilesAreRefused() {
        assertThat(InMemoryChecker.summary(
                        InMemoryChecker.queens("[".repeat(100_000).getBytes(UTF_8), false)))
                .contains("at most 32 deep");
        assertThat(InMemoryChecker.summary(InMemoryChecker.queens(new byte[100], false)))
                .contains("not text");
    }

    private static List<int[]> solutions(RandomGenerator random) {
        int size = random.nextInt(4, 13);
        return Stream.generate(() -> BoardCompletion.random(
                                QueensProblem.empty(size), new SplittableRandom(random.nextLong()), Budget.UNLIMITED)
                        .found()
                        .orElseThrow())
                .limit(random.nextInt(1, 5))
                .map(solution -> IntStream.range(0, size).map(solution::column).toArray())
                .toList();
    }

    private static byte[] decoratedFile(List<int[]> answers, int form, RandomGenerator random) {
        return SampleFiles.decorated(answers.stream().map(FORMS.get(form)).toList(), random);
    }

    private static String grid(int[] queens, String queen, String empty, String between, String rowBreak) {
        return SampleFiles.join(
                queens.length,
                rowBreak,
                row -> SampleFiles.join(queens.length, between, col -> queens[row] == col ? queen : empty));
    }

    private static String fenRank(int col, int size) {
        return (col > 0 ? String.valueOf(col) : "") + "Q" + (col < size - 1 ? String.valueOf(size - 1 - col) : "");
    }
}
