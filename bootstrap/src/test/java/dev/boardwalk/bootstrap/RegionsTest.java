package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegionsTest {
    private static final String ONE = "AABB\nCCBB\nCCDB\nCDDD\n";
    private static final String TWO = "AAAA\nBBBB\nCCCC\nDDDD\n";
    private static final String NONE = "ABCC\nCCCC\nDDDD\nDDDD\n";

    @ParameterizedTest
    @ValueSource(strings = {"easy", "medium", "hard", "expert"})
    void aPrintedPuzzleIsReadBackWithItsIdLevelAndAnswer(String level) {
        String make = "regions puzzle 7 --seed 5 --count 2 --answers --level " + level;
        List<String> made = Run.of(make + " --format json").lines();

        assertThat(made)
                .hasSize(2)
                .allMatch(line -> line.matches("\\{\"id\":\"7r-\\w+\",\"n\":7,\"level\":\"" + level
                        + "\",\"stars\":1,\"regions\":\\[\"A.*],\"queens\":.*"));
        for (String printed : List.of(Run.of(make).out(), String.join("\n", made))) {
            List<String> solved = Run.withInput(printed, "regions solve --board - --format json")
                    .lines();
            assertThat(solved).hasSize(2);
            for (int i = 0; i < 2; i++) {
                assertThat(solved.get(i))
                        .startsWith(made.get(i).substring(0, made.get(i).indexOf(",\"level\"")))
                        .endsWith("\"unique\":true,\"level\":\"" + level + "\""
                                + made.get(i).substring(made.get(i).indexOf(",\"queens\"")));
            }
        }
    }

    @Test
    void eachBoardOfAFileGetsItsOwnResultAndTheWorstDecidesTheExitCode() {
        String file = String.join("\n", ONE, TWO, NONE);
        Run solved = Run.withInput(file, "regions solve --board - --format json");

        assertThat(solved.exit()).isEqualTo(1);
        assertThat(solved.lines().get(0))
                .isEqualTo(
                        "{\"id\":\"4r-a2b2c2b2c2dbcd3\",\"n\":4,\"stars\":1,\"regions\":[\"AABB\",\"CCBB\",\"CCDB\",\"CDDD\"],"
                                + "\"blocked\":[],\"result\":\"found\",\"unique\":true,\"level\":\"medium\",\"queens\":[1,3,0,2],"
                                + "\"squares\":[[0,1],[1,3],[2,0],[3,2]]}");
        assertThat(solved.lines().get(1))
                .contains("\"unique\":false", "[1,3,0,2]", "[2,0,3,1]")
                .doesNotContain("level");
        assertThat(solved.lines().get(2)).contains("\"result\":\"impossible\"").doesNotContain("queens");
        assertThat(Run.withInput(file, "regions count --board -")).isEqualTo(new Run(0, "1\n2\n0\n", ""));
    }

    @Test
    void aDamagedBoardKeepsItsLineAndExitsWithTwo() {
        Run run = Run.withInput(
                String.join("\n", ONE.replace("CCBB", "CCB"), TWO), "regions count --board - --format json");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.lines()).hasSize(2).last().isEqualTo("{\"n\":4,\"kind\":\"all\",\"count\":\"2\"}");
        assertThat(run.err()).contains("line 2");
        assertThat(Run.withInput(String.join("\n", ONE.replace("CCBB", "CCB"), TWO), "regions count --board -")
                        .out())
                .isEqualTo("?\n2\n");
    }

    @Test
    void severalSolutionsAreSaidAndTwoAreShown() {
        Run run = Run.withInput(TWO, "regions solve --board -");

        assertThat(run.out()).contains("several solutions", " A [A] A  A\n", " A  A [A] A\n");
        assertThat(run.exit()).isZero();
    }

    @Test
    void bothKindsAreExplainedInWordsAndInJson() {
        assertThat(Run.withInput(ONE, "regions solve --board - --explain --coords chess")
                        .out())
                .contains("1. A queen on c4, d4, a3 or b3 would leave region A no square.", "[C] C  D  B");
        assertThat(Run.withInput(ONE, "regions solve --board - --explain --format json")
                        .out())
                .contains(
                        "\"deductions\":[{\"rule\":\"attacks-all\",\"message\":",
                        "\"because\":[[0,0],[0,1]],\"place\":[],\"remove\":[[0,2],[0,3],[1,0],[1,1]]}");
        assertThat(Run.withInput(NONE, "regions solve --board - --explain").out())
                .endsWith("That leaves region A too few squares.\n");
        Run queens = Run.of("queens solve --puzzle 6-zj- --explain --lang zh");
        assertThat(queens.out())
                .contains("假设 (4,4) 有皇后。")
                .endsWith(Run.of("queens solve --puzzle 6-zj-").out());
    }

    @Test
    void theDailyFollowsTheWeekUnlessASizeOrLevelIsGiven() {
        String daily = "regions puzzle --daily --format json --date ";

        assertThat(Run.of(daily + "2024-12-23").out())
                .contains("\"n\":7,\"level\":\"easy\"", "\"date\":\"2024-12-23\"");
        assertThat(Run.of(daily + "2024-12-29").out()).contains("\"n\":11,\"level\":\"hard\"");
        assertThat(Run.of(daily + "2024-12-29 8").out()).contains("\"n\":8,\"level\":\"medium\"");
        assertThat(Stream.of(daily + "9999-01-01", daily + "2024-02-30", "regions puzzle --date 2024-12-23")
                        .map(command -> Run.of(command).exit()))
                .containsOnly(2);
    }

    @Test
    void aWorksheetHasItsTitleRulesNumbersAndKeyInTheChosenLanguage() {
        assertThat(Run.of("regions puzzle 6 --count 3 --answers --format svg --lang zh")
                        .out())
                .containsSubsequence(">区域谜题（6x6，简单）<", "每个区域各放一个皇后", ">第 3 题<", ">6r-", ">答案<", "#queen");
    }

    @Test
    void aGameHasClashesUndosAndHintsAsTheQueensGameDoes() {
        Run game = Run.withInput(
                "hint\na4\nb3\nhint\nundo 2\nb4\nd3\nhint\na2\nc1\n",
                "regions play --puzzle 4r-a2b2c2b2c2dbcd3 --format json");

        assertThat(game.out())
                .containsSubsequence(
                        "\"others-fail\"",
                        "\"deductions\":[{",
                        "\"conflict\"",
                        "\"steps\":2,\"reason\":\"take-back\"",
                        "\"undone\"",
                        "\"only-in-");
        assertThat(game.lastLine()).isEqualTo("{\"event\":\"end\",\"result\":\"won\",\"score\":15}");
    }

    @Test
    void aBoardWithSeveralSolutionsCanBePlayedAndOneWithoutCannot() {
        Run game = Run.withInput("c4\na3\nd2\nb1\n", "regions play --puzzle 4r-a4b4c4d4");

        assertThat(game.err()).contains("any of them wins");
        assertThat(game.out()).contains("1  A  A [A] A", "You won!");
        assertThat(Run.of("regions play --puzzle 4r-abc6d8"))
                .isEqualTo(new Run(2, "", "boardwalk: This board has no solution.\n"));
    }

    @Test
    void aHintInAQueensPuzzleShowsItsReasoning() {
        assertThat(Run.withInput("hint\n", "queens play --puzzle 6-zj-").out())
                .containsSubsequence("Hint: a queen goes on", "Suppose a queen on", "Only (1,4) is left");
    }

    @Test
    void aSearchThatRunsOutOfTimeGivesUp() {
        Run run = Run.withInput(TWO, "regions solve --board - --timeout 0.5 --format json", Run.fastClock());

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.out()).contains("\"result\":\"gave-up\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "regions puzzle 4",
                "regions puzzle 17",
                "regions puzzle --daily --seed 1",
                "regions solve",
                "regions solve --puzzle 8-ro-ckpmc",
                "regions count --puzzle 4r-a4b4c4d4 --board -",
                "queens puzzle --level expert",
                "queens solve --puzzle 4r-a4b4c4d4",
                "queens solve 5 --puzzle 6-zj-",
                "queens solve 27 --explain",
                "queens solve --puzzle 6-zj- --explain --format svg"
            })
    void whatCannotBeDoneIsRefusedBeforeAnyOutput(String command) {
        Run run = Run.of(command);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }
}
