package dev.boardwalk.adapter.tui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseActionType;
import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Points;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.records.BestTime;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.notation.QueensIds;
import dev.boardwalk.application.puzzle.PuzzleSolver;
import dev.boardwalk.application.testing.MemoryStores;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.game.Game;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleScreenTest {
    private static final String SMALL = "4r-a2b2c2b2c2dbcd3";
    private static final String SOLUTION = "2 1\n4 2\n1 3\n3 4\n";

    private final MemoryStores stores = new MemoryStores();

    private VirtualUser start() {
        return TestUi.start(ui -> ui.stores = stores);
    }

    private VirtualUser startSmall() {
        return start().opens("regions").types(SMALL + "\n").sees("Queens 0/4");
    }

    private List<Match> saved() {
        return stores.puzzles().load(warning -> {});
    }

    private PuzzleRecords records() {
        return stores.times().load(warning -> {});
    }

    @Test
    void anUntouchedPuzzleIsSavedWithItsClock() {
        try (VirtualUser user = startSmall()) {
            user.sees("0:01");
        }
        assertThat(saved())
                .singleElement()
                .matches(puzzle -> puzzle.timing().puzzle().id().equals(SMALL)
                        && puzzle.timing().elapsed().toSeconds() >= 1);
        try (VirtualUser user = start()) {
            user.sees("Go on with your puzzle", "Region puzzle, 4x4, medium, after 0:0")
                    .types("\n")
                    .sees("Queens 0/4");
        }
    }

    @Test
    void aClashShowsAtOnceAndStopsNothing() {
        try (VirtualUser user = startSmall()) {
            user.types("3 1\n2 2\n").sees("(3,1) and (2,2) touch", "Queens 2/4");
            user.types("4 4\n")
                    .sees("Queens 3/4")
                    .types("uu")
                    .sees("Queens 1/4", "Put one queen")
                    .types("r")
                    .sees("touch")
                    .hears(0);
        }
    }

    @Test
    void clicksCycleAndADragIsOneStep() {
        try (VirtualUser user = startSmall()) {
            user.clicks("2", "1").clicks("2", "1").sees("Queens 1/4");
            user.clicks("1", "1").mouse(MouseActionType.DRAG, 1, "4", "1");
            user.clicks("1", "4")
                    .mouse(MouseActionType.DRAG, 1, "2", "4")
                    .mouse(MouseActionType.DRAG, 1, "4", "4")
                    .types("u");
            user.mouse(MouseActionType.CLICK_DOWN, 3, "4", "2").sees("Queens 2/4");
        }
        assertThat(saved().get(0).game().marks().crosses())
                .containsExactly(new Square(0, 0), new Square(0, 2), new Square(0, 3));
    }

    @Test
    void undoAndRedoOutliveARestart() {
        try (VirtualUser user = startSmall()) {
            user.types("2 1\n4 2\n1 3\n").sees("Queens 3/4").types("u").sees("Queens 2/4");
        }
        try (VirtualUser user = start()) {
            user.types("\n")
                    .sees("Queens 2/4")
                    .types("r")
                    .sees("Queens 3/4")
                    .types("uuu")
                    .sees("Queens 0/4");
        }
    }

    @Test
    void anAutomaticCrossCyclesStraightToAQueenAndThenToEmpty() {
        try (VirtualUser user = startSmall()) {
            user.types("s4 1\n")
                    .sees("Queens 1/4")
                    .types("h ")
                    .sees("Queens 2/4")
                    .types(" ")
                    .sees("Queens 1/4");
        }
        assertThat(saved().get(0).game().marks().crosses()).isEmpty();
    }

    @Test
    void aDragThatBeginsOnACrossRubsOut() {
        try (VirtualUser user = startSmall()) {
            user.clicks("1", "1").mouse(MouseActionType.DRAG, 1, "4", "1");
            user.clicks("2", "1")
                    .mouse(MouseActionType.DRAG, 1, "4", "1")
                    .types("4 2\n")
                    .sees("Queens 1/4");
        }
        assertThat(saved().get(0).game().marks().crosses()).containsExactly(new Square(0, 0));
    }

    @Test
    void automaticCrossesComeAndGoWithoutBecomingMarks() {
        try (VirtualUser user = startSmall()) {
            assertThat(user.types("2 1\n").sees("Queens 1/4").frame()).doesNotContain("×");
            assertThat(user.types("s").sees("crosses are on").frame().chars().filter(symbol -> symbol == '×'))
                    .hasSize(8);
            assertThat(user.types("s").sees("crosses are off").frame()).doesNotContain("×");
        }
    }

    @Test
    void aHintTurnsItsPagesAndTheSolveIsKeptApart() {
        try (VirtualUser user = startSmall()) {
            user.types("1 1\n!").sees("is a mistake").presses(KeyType.Tab).sees("Queens 0/4");
            user.types("!")
                    .sees("Look at region A.", "Hint 1/2")
                    .types("!")
                    .sees("would leave", "Hint 2/2")
                    .types("!")
                    .sees("Hint 1/2");
            user.types("\033" + SOLUTION).sees("Solved in", "With hints: best");
        }
        assertThat(records().times()).extracting(BestTime::hinted).containsExactly(true);
        assertThat(saved()).isEmpty();
    }

    @Test
    void theDailyPuzzleStartsAStreakAndGivesALineToShare() {
        Puzzle daily = new TestUi().generator.daily(StandardGames.QUEENS, Optional.empty(), Optional.empty());
        try (VirtualUser user = start()) {
            user.opens("puzzle")
                    .types("jjj")
                    .sees("Your streak: 0 days")
                    .types("\n")
                    .sees("2026-01-02  medium  8x8");
            for (Square queen : new PuzzleSolver(new Deadlines(() -> 0), new Machine(1, 1 << 28), StandardGames.TYPES)
                    .solve(daily.board(), false, Optional.empty())
                    .orElseThrow()
                    .solutions()
                    .get(0)) {
                user.types(
                        daily.board().given().contains(queen)
                                ? ""
                                : (queen.col() + 1) + " " + (queen.row() + 1) + "\n");
            }
            user.sees("Boardwalk Queens puzzle 2026-01-02: 0:0", "no hints, streak 1")
                    .types("n")
                    .sees("Today's puzzle (solved)");
        }
        assertThat(records().dailies()).hasSize(1);
    }

    @Test
    void theListTellsUnfinishedPuzzlesApartAndRemovesOne() {
        try (VirtualUser user = startSmall()) {
            user.types("2 1\n\033\n").sees("4x4 medium, 1/4").types("\n").sees("easy  8x8");
            user.types("\033\n")
                    .sees("8x8 easy, 0/8", "4x4 medium, 1/4")
                    .types("k")
                    .sees("♛")
                    .presses(KeyType.Delete);
            user.types("\n").sees("Queens 0/8");
        }
        assertThat(saved())
                .extracting(puzzle -> puzzle.timing().puzzle().board().size())
                .containsExactly(8);
    }

    @Test
    void aBadIdAndAGivenSquareAreRefusedWithTheReason() {
        try (VirtualUser user = start()) {
            user.opens("puzzle")
                    .types("8--\n")
                    .sees("no puzzle with exactly one")
                    .hears(1);
            user.types("8-ro-ckpmc\n")
                    .sees("ID 8-ro-ckpmc", "(▐♛▌)", "easy  8x8")
                    .types("b6\n")
                    .sees("is given or blocked")
                    .hears(2);
        }
    }

    @Test
    void aPuzzleThatWasSavedWithPointsGoesOnWithThem() {
        Game game = Game.start(QueensIds.parse("8-ro-ckpmc")).place(new Square(7, 2));
        stores.games()
                .update(
                        none -> List.of(Match.of(
                                StandardGames.QUEENS.kind(Optional.of(Level.EASY)), game, Points.AT_THE_START)),
                        warning -> {});
        try (VirtualUser user = start()) {
            user.types("j")
                    .opens("puzzle")
                    .sees("8x8 easy, at 30 points")
                    .types("8-ro-ckpmc\n")
                    .sees("Score: 30");
            user.terminal.addInput(new KeyStroke('n', true, false));
            user.sees("A new easy puzzle");
        }
    }

    @ParameterizedTest
    @CsvSource({"TRUE_COLOUR, false", "COLOURS_16, true", "NO_COLOUR, false", "NO_COLOUR, true"})
    void elevenByElevenFitsTheSmallestUsualWindowWithEveryRegionNamed(ColourDepth depth, boolean ascii) {
        try (VirtualUser user = TestUi.start(ui -> ui.launch = TestUi.launch(Language.EN, depth, ascii))) {
            String frame = user.types("11")
                    .opens("regions")
                    .types("\n")
                    .sees("Queens 0/11", "10  11", "\n 11 ")
                    .frame();
            String board = frame.lines()
                    .filter(line -> line.matches(" +\\d+ [|┃▎].*"))
                    .map(line -> line.substring(0, 49))
                    .collect(Collectors.joining("\n"));

            assertThat(board.lines()).hasSize(11);
            assertThat(board.replaceAll("[^A-Z]", "")).isEqualTo("ABCDEFGHIJK");
        }
    }
}
