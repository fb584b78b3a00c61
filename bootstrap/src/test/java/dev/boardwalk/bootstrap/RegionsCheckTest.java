package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegionsCheckTest {
    /** Its rows are ABCCDD, ABCDDD, AACCCD, AAACCC, AEECEC and FFEEEE. */
    private static final String CHECK = "regions check --puzzle 6r-abc2d2abcd3a2c3da3c3ae2cecf2e4 ";

    private static final String BOARD = "ABCCDD~ABCDDD~AACCCD~AAACCC~AEECEC~FFEEEE~";
    private static final String RIGHT = "ABC#DD~A#CDDD~AACCC#~AA#CCC~AEEC#C~#FEEEE~";
    private static final String WRONG = "ABC#DD~A#CDDD~AACCC#~#AACCC~AE#CEC~FFEE#E~";

    private static Run check(String answer, String options) {
        return Run.withInput(answer.replace('~', '\n'), CHECK + "-" + options);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                RIGHT,
                "Board:~" + BOARD + "Solusi~" + RIGHT + "~Time: 12 ms~Cases: 46656",
                BOARD + RIGHT,
                "A B C Q D D~A Q C D D D~A A C C C Q~A A Q C C C~A E E C Q C~Q F E E E E",
                "A B C [C] D D~A [B] C D D D~A A C C C [D]~A A [A] C C C~A E E C [E] C~[F] F E E E E",
                "[0, 1, 2, *, 3, 3]~[0, *, 2, 3, 3, 3]~[0, 0, 2, 2, 2, *]~[0, 0, *, 2, 2, 2]~[0, 4, 4, 2, *, 2]~[*, 5, 4, 4, 4, 4]",
                BOARD + "~...Q..~.Q....~.....Q~..Q...~....Q.~Q.....",
                "0 1 2 2 3 3~0 1 2 3 3 3~0 0 2 2 2 3~0 0 0 2 2 2~0 4 4 2 4 2~5 5 4 4 4 4~3 1 5 2 4 0",
                ". . . C . .~. B . . . .~. . . . . D~. . A . . .~. . . . E .~F . . . . .",
                "column 3, row 0~column 1, row 1~column 5, row 2~column 2, row 3~column 4, row 4~column 0, row 5",
                "(0,3) (1,1) (2,5) (3,2) (4,4) (5,0)",
                "Solution: 4 2 6 3 5 1",
                "(4,1) (2,2) (6,3) (3,4) (5,5) (1,6)"
            })
    void aRightAnswerPassesInAnyForm(String answer) {
        Run run = check(answer, " --format json");

        assertThat(run.exit()).as(run.toString()).isZero();
        assertThat(run.out()).contains("\"valid\":1,\"invalid\":0");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                BOARD + WRONG + "| share a region",
                "ABC#DD~A#CDDD~AACCC#~AA#CCC~AEEC#C~FFEEEE | has 5 queens, not 6",
                "AB#CDD~A#CDDD~AACCC#~AAA#CC~AEEC#C~#FEEEE | touch",
                "r1c6 r2c2 r3c4 r4c1 r5c5 r6c3 | share a region",
                "3 1 5 0 2 4 | share a region",
                BOARD + "No solution | board has one"
            })
    void aWrongAnswerIsNamedWithItsFault(String answer, String fault) {
        Run run = check(answer, "");

        assertThat(run.exit()).as(run.toString()).isEqualTo(1);
        assertThat(run.out()).contains(fault);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                BOARD,
                "D1 B2 F3 C4 E5 A6",
                "(1,4) (2,2) (3,6) (4,3) (5,5) (6,1)",
                "5 1 3 0 4 2",
                "A: 3~B: 2~C: 4~D: 6~E: 5~F: 1",
                "A4 B2 C1 D3 E5 F6",
                "AAAA#C~ADA#BC~D#ACCC~DDDEC#~#DEEFF~EE#EEF",
                "ABC#DD~A#CDDD~AACCC#~AA#CCC",
                RIGHT + "~ABC#DD~A#CDDD"
            })
    void thePuzzleAloneAMirroredListAnotherPuzzleOrAPartGetsNoVerdict(String answer) {
        assertThat(check(answer, "").exit()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"1, text", "1, json", "2, text", "2, json"})
    void whatSolvePrintsPassesAndFailsWithAnotherNumberOfStars(int stars, String format) {
        String id = Run.of("regions puzzle 9 --seed 3 --stars " + stars).lines().get(0);
        String solved =
                Run.of("regions solve --puzzle " + id + " --format " + format).out();

        assertThat(Run.withInput(solved, "regions check - --puzzle " + id).exit())
                .isZero();
        assertThat(Run.withInput(solved, "regions check - --puzzle " + id.replaceFirst("r2?-", "r3-"))
                        .exit())
                .isNotZero();
    }

    @Test
    void aClassIsMarkedByStudent(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("ann.txt"), RIGHT.replace('~', '\n'));
        Files.writeString(folder.resolve("bo.txt"), WRONG.replace('~', '\n'));
        Run run = Run.of(CHECK + folder + " --by-student --format csv");

        assertThat(run.lines())
                .hasSize(3)
                .anyMatch(row -> row.startsWith("\"ann\",\"true\",\"right\""))
                .anyMatch(row -> row.startsWith("\"bo\",\"false\",\"wrong\""));
    }
}
