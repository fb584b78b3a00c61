package dev.boardwalk.bootstrap.toy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import com.google.inject.Module;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.bootstrap.Plugins;
import dev.boardwalk.bootstrap.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A type of puzzle that the product does not know is one class and one line of registration, and gets everything else. */
class ToyPuzzleTest {
    private static final Module KINGS = binder ->
            binder.bind(Plugins.class).toInstance(Plugins.standard().with(PuzzleType.class, KingsPuzzles.class));

    @TempDir
    Path home;

    private Run run(String input, String command) {
        return Run.inHome(Streams.Kind.PIPE, home, input, command, KINGS);
    }

    private static Map<String, Object> json(Run run) throws IOException {
        return JSON.std.mapFrom(run.out());
    }

    /** The solution as lines to type. */
    private static List<String> moves(Map<String, Object> puzzle) {
        List<?> columns = (List<?>) puzzle.get("queens");
        return IntStream.range(0, columns.size())
                .mapToObj(row -> ((Integer) columns.get(row) + 1) + " " + (row + 1) + "\n")
                .toList();
    }

    private VirtualUser openTheUi() {
        return new VirtualUser(terminals -> Run.inHome(
                                Streams.Kind.TERMINAL,
                                home,
                                "",
                                "tui",
                                KINGS,
                                binder -> binder.bind(TerminalSource.class).toInstance(terminals))
                        .exit()
                == 0);
    }

    @Test
    void itIsMadeSolvedExplainedAndCountedByItsId() throws IOException {
        Map<String, Object> made = json(run("", "kings puzzle 6 --level medium --seed 1 --answers --format json"));
        Map<String, Object> solved = json(run("", "kings solve --explain --format json --puzzle " + made.get("id")));
        assertThat(solved).containsAllEntriesOf(made).containsEntry("unique", true);
        assertThat(solved.get("deductions").toString()).contains("attacks-all");
        assertThat(run("", "kings solve --explain --puzzle " + made.get("id")).out())
                .contains("1. ", "#", "Q");
        // These are the permutations of six in which no neighbours differ by one, OEIS A002464.
        assertThat(run("", "kings count --puzzle 1k6--").out()).isEqualTo("90\n");
    }

    @Test
    void itsLimitsAndIdsAreItsOwn() {
        assertThat(run("", "kings puzzle 10").err()).contains("from 5 to 9");
        assertThat(run("", "kings puzzle --level hard").err()).contains("easy, medium");
        assertThat(run("", "regions solve --puzzle 1k6--").err()).contains("Kings belongs-to");
        assertThat(run("AABB/CCBB/CCDB/CDDD", "kings solve --board -").err()).contains("regions commands");
    }

    @Test
    void itGoesOnAWorksheet() {
        assertThat(run("", "kings puzzle 5 --count 2 --answers --format svg").out())
                .contains("Kings title", "Kings rules", "1k5--", "#queen");
    }

    @Test
    void itIsPlayedForPointsByItsOwnRules() throws IOException {
        assertThat(run("1 1\n3 3\n2 2\nn\n", "kings play --puzzle 1k6--").out())
                .contains("(1,1) and (2,2) touch", "You lost")
                .doesNotContain("diagonal");
        Map<String, Object> made = json(run("", "kings puzzle 5 --seed 1 --answers --format json"));
        assertThat(run("hint\n" + String.join("", moves(made)), "kings play --format json --puzzle " + made.get("id"))
                        .out())
                .contains("\"event\":\"hint\"", "\"result\":\"won\",\"score\":65");
    }

    @Test
    void itsDailyIsPlayedFreelySavedAndTimed() throws IOException {
        List<String> moves = moves(json(run("", "kings puzzle --daily --answers --format json")));
        try (VirtualUser user = openTheUi()) {
            user.types("jjjj")
                    .sees("Kings teaser")
                    .types("\n")
                    .sees("Kings needs-easy")
                    .types("jj\n")
                    .sees("Queens 0/8");
            user.types(moves.get(0) + moves.get(1))
                    .sees("Queens 2/8")
                    .types("!")
                    .sees("Hint 1/");
        }
        try (VirtualUser user = openTheUi()) {
            user.sees("Kings title, 8x8, medium")
                    .types("\nu")
                    .sees("Queens 1/8")
                    .types(String.join("", moves.subList(1, 8)))
                    .sees("Solved in", "streak 1");
        }
        assertThat(run("", "scores --puzzles --format json").out())
                .startsWith("{\"puzzle\":\"kings\",\"level\":\"medium\",\"n\":8,\"hinted\":true,\"solved\":1");
    }
}
