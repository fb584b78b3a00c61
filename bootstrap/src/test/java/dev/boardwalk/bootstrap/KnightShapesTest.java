package dev.boardwalk.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards with holes and lists of tours, from the command line. */
class KnightShapesTest {
    private static final String CROSS = "  N.\n  ..\n......\n......\n  ..\n  ..\n";
    private static final String RAGGED = "....\n....\n....\n...\n...\n";

    @TempDir
    Path folder;

    private String board(String drawing) throws IOException {
        return " --board " + Files.writeString(folder.resolve("board.txt"), drawing);
    }

    @Test
    void aBoardFileAndBlockedSquaresDescribeTheSameBoard() throws IOException {
        assertThat(Run.of("knight count" + board(RAGGED)).lines()).containsExactly("190");
        assertThat(Run.of("knight list" + board(RAGGED)).out())
                .isEqualTo(Run.of("knight list 5x4 --blocked 3,3 --blocked 4,3").out());
        assertThat(Run.of("knight count --closed" + board(CROSS)).lines()).containsExactly("2");
        assertThat(Run.of("knight tour --format path" + board(CROSS)).out()).startsWith("(0,2)");
        assertThat(Run.of("knight tour 5" + board(CROSS)).exit()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid", "path", "moves", "json", "csv"})
    void everyListPassesTheCheckForAllTours(String format) throws IOException {
        Map<String, Integer> counts =
                Map.of(" 5x5 --start a1", 304, " 5x6 --closed", 8, " 3x4", 16, " 5x4" + board(RAGGED), 190);
        counts.forEach((problem, count) -> {
            Run check = Run.withInput(
                    Run.of("knight list" + problem + " --format " + format).out(),
                    "knight check - --all --format json --size" + problem);
            assertThat(check.out())
                    .as(problem)
                    .contains("\"ok\":true,\"valid\":" + count + ",\"invalid\":0,\"duplicate\":0,\"missing\":0");
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"####/..../..../....", "#####/#...#/#.#.#/#...#/#####", "#####/#..../#..../#....", ".##/##."})
    void edgesOfHolesDoNotConfuseTheCheck(String rows) throws IOException {
        String shape = board(rows.replace('/', '\n'));
        for (String format : List.of("grid", "path")) {
            Run check = Run.withInput(
                    Run.of("knight list --format " + format + shape).out(), "knight check - --all" + shape);
            assertThat(check.out())
                    .as(format)
                    .contains("OK, " + Run.of("knight count" + shape).out().strip() + " valid");
        }
    }

    @Test
    void missingAndRepeatedToursAreNamed() {
        String list = "knight list 5 --start a1 ";
        Run check = Run.withInput(
                Run.of(list + "--offset 1").out() + "\n"
                        + Run.of(list + "--offset 1 --limit 1").out(),
                "knight check - --all --start a1");
        assertThat(check.exit()).isEqualTo(1);
        assertThat(check.out())
                .contains(
                        "303 valid, 1 duplicate, 1 missing",
                        "This tour is on line 5 already.",
                        "This tour is missing: "
                                + String.join(
                                        " ",
                                        Run.of(list + "--limit 1 --format path").lines()));
    }

    @Test
    void aLoopInBothDirectionsIsNoDuplicate() {
        String loops = Run.of("knight list 5x6 --closed --format json").out()
                + Run.of("knight list 5x6 --closed --start 2,2 --format json").out();
        assertThat(Run.withInput(loops, "knight check - --all --closed").out()).contains("OK, 16 valid");
    }

    @Test
    void aListTooLongToHoldIsRefused() {
        Run check = Run.withInput(Run.of("knight tour 6").out(), "knight check - --all");
        assertThat(check.exit()).isEqualTo(2);
        assertThat(check.out() + check.err()).contains("6,637,920");
    }

    @Test
    void aListSaysWhyItIsEmpty() {
        assertThat(Run.of("knight list 5 --start b1").err()).contains("colour");
        Run pastTheEnd = Run.of("knight list 3x4 --offset 16");
        assertThat(pastTheEnd.exit()).isEqualTo(1);
        assertThat(pastTheEnd.err()).contains("there are 16 tours");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#", " "})
    void aGridWithHolesIsATourOnlyOfAShapeThatWasNamed(String hole) throws IOException {
        String grid = Run.of("knight tour" + board(RAGGED)).out().replace("#", hole);
        assertThat(Run.withInput(grid, "knight check -" + board(RAGGED)).exit()).isZero();
        assertThat(Run.withInput(grid, "knight check - --blocked 3,3 --blocked 4,3")
                        .exit())
                .isZero();
        Run untold = Run.withInput(grid, "knight check -");
        assertThat(untold.exit()).isEqualTo(1);
        assertThat(untold.err()).contains("a valid tour of the shape that is drawn");
        String broken = grid.replace("17", "A").replace("18", "17").replace("A", "18");
        assertThat(Run.withInput(broken, "knight check -").err()).doesNotContain("a valid tour of the shape");
        assertThat(Run.withInput(broken, "knight check -" + board(RAGGED)).exit())
                .isEqualTo(1);
    }

    @Test
    void rowsOfTwoStepsAreNotTakenForSquares() throws IOException {
        String grids = "6 6\n" + Run.of("knight list" + board(CROSS)).out().replace('#', ' ');
        assertThat(Run.withInput(grids, "knight check - --all" + board(CROSS)).out())
                .contains("OK");
    }

    @Test
    void aTotalIsCheckedOnAShape() throws IOException {
        String tour = Run.of("knight tour" + board(RAGGED)).out();
        assertThat(Run.withInput(tour + "Total: 190\n", "knight check - --total" + board(RAGGED))
                        .exit())
                .isZero();
        assertThat(Run.withInput(tour + "Total: 191\n", "knight check - --total" + board(RAGGED))
                        .exit())
                .isEqualTo(1);
    }

    @Test
    void aHoleIsRefusedInAGameAndInATrace() throws IOException {
        assertThat(Run.withInput("1,0\nquit\n", "knight play" + board(CROSS)).err())
                .contains("(1,0) is blocked.");
        assertThat(Run.of("knight trace --strategy plain --limit 20" + board(CROSS))
                        .out())
                .contains("(1,4) is blocked.");
        assertThat(Run.of("knight play 4x12 --blocked 2,1").exit()).isEqualTo(1);
    }
}
