package dev.boardwalk.adapter.tui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseActionType;
import dev.boardwalk.adapter.tui.testing.VirtualUser;
import dev.boardwalk.application.model.puzzle.PackPlace;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.testing.MemoryStores;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.search.Budget;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The week, the packs and the editor. The UI's clock stands on Friday, 2 January 2026. */
class PuzzleCollectionsTest {
    private final MemoryStores stores = new MemoryStores();
    private final GeneratePuzzles generator = new TestUi().generator;

    private VirtualUser start() {
        return TestUi.start(ui -> ui.stores = stores);
    }

    private static String solutionOf(Puzzle puzzle) {
        return SolutionSearch.upTo(1, Position.start(puzzle.board()), Budget.UNLIMITED).orElseThrow().get(0).stream()
                .map(queen -> (queen.col() + 1) + " " + (queen.row() + 1) + "\n")
                .collect(Collectors.joining());
    }

    private Puzzle daily(LocalDate day) {
        return generator.daily(StandardGames.REGIONS, Optional.of(day), Optional.empty());
    }

    @Test
    void todaysPuzzleIsOneKeyAwayAndAPastDayAddsNothingToTheStreak() {
        try (VirtualUser user = start()) {
            user.sees("today's puzzle. Streak 0")
                    .types("t")
                    .sees("2026-01-02  hard  9x9")
                    .types(solutionOf(daily(LocalDate.of(2026, 1, 2))))
                    .sees("streak 1");
            user.types("y")
                    .sees("Copied, if your terminal allows it: Boardwalk Region puzzle 2026-01-02")
                    .types("\033")
                    .sees("solved. Streak 1");
            assertThat(user.copied).singleElement().asString().endsWith("streak 1");
            user.opens("regions")
                    .clicksOn("Past days")
                    .sees("[ 2★]")
                    .types("l")
                    .presses(KeyType.ArrowLeft, KeyType.Enter)
                    .sees("2026-01-01  medium  9x9");
            user.types(solutionOf(daily(LocalDate.of(2026, 1, 1))))
                    .sees("played later")
                    .types("\033")
                    .sees("[ 1+]", "Your streak: 1 day");
        }
    }

    @Test
    void aPackShowsWhatIsSolvedAndGoesOnAfterARestart() {
        try (VirtualUser user = start()) {
            user.opens("regions")
                    .clicksOn("Packs")
                    .sees("First steps", "expert 3")
                    .types("\n")
                    .sees("First steps, no. 1", "Lesson: the last square");
        }
        try (VirtualUser user = start()) {
            user.sees("Go on with your puzzle")
                    .types("\n")
                    .sees("First steps, no. 1")
                    .types(solutionOf(generator.ofPack(StandardGames.REGIONS, new PackPlace("lessons", 1))))
                    .sees("Solved in")
                    .types("n")
                    .sees("First steps, no. 2");
        }
        assertThat(stores.times().load(warning -> {}).packs())
                .containsExactly(new PuzzleRecords.SolvedInPack(StandardGames.REGIONS, new PackPlace("lessons", 1)));
    }

    @Test
    void theEditorJudgesEachStrokeAndGivesTheId() {
        try (VirtualUser user = start()) {
            user.types("5").opens("regions").clicksOn("Paint your own").sees("still to paint: B C D E");
            for (int row = 2; row <= 5; row++) {
                user.presses(KeyType.ArrowDown)
                        .types(RegionBoard.letter(row - 1))
                        .sees("[" + RegionBoard.letter(row - 1) + "]");
            }
            user.sees("There is no solution.").types("uuuu").sees("still to paint: B C D E");
            user.clicks("2", "1")
                    .types("b")
                    .clicks("4", "2")
                    .types("c")
                    .clicks("1", "3")
                    .types("d")
                    .clicks("3", "4")
                    .types("e")
                    .sees("Exactly one solution. Level: easy.", "ID 5r-aba6cada6ea7");
            user.clicks("5", "5")
                    .sees("no solution")
                    .types("u")
                    .sees("Exactly one")
                    .types("\n")
                    .sees("Queens 0/5");
        }
    }

    @Test
    void theEditorShowsTwoSolutionsOfSeveral() {
        try (VirtualUser user = start()) {
            user.types("5").opens("regions").clicksOn("Paint your own").sees("still to paint");
            for (int row = 2; row <= 5; row++) {
                user.clicks("1", Integer.toString(row))
                        .types(RegionBoard.letter(row - 1))
                        .mouse(MouseActionType.DRAG, 1, "2", Integer.toString(row));
                IntStream.rangeClosed(3, 5)
                        .forEach(col -> user.presses(KeyType.ArrowRight).types(" "));
            }
            assertThat(user.sees("several solutions", "ID 5r-a5b5c5d5e5").frame())
                    .containsPattern("2 ?[^\\d\\s]+ ?2");
        }
    }

    @Test
    void aPaintingIsStillThereWhenTheEditorIsOpenedAgain() {
        try (VirtualUser user = start()) {
            user.types("5")
                    .opens("regions")
                    .clicksOn("Paint your own")
                    .sees("still to paint: B C D E")
                    .types("c")
                    .sees("still to paint: B D E");
            user.types("\033").sees("Past days").types("\n").sees("still to paint: B D E");
        }
    }

    @Test
    void aPauseHidesTheBoardAndStopsTheClock() throws InterruptedException {
        try (VirtualUser user = start()) {
            String paused = user.types("t")
                    .sees("Queens 0/9")
                    .types("p")
                    .sees("Paused at")
                    .frame();
            Thread.sleep(1200);

            assertThat(user.frame())
                    .isEqualTo(paused)
                    .doesNotContain("▄")
                    .contains(daily(LocalDate.of(2026, 1, 2)).id());
            user.types("y")
                    .sees("Copied", "Paused at")
                    .types("p")
                    .sees("Queens 0/9")
                    .types("！")
                    .sees("Look at")
                    .types("？")
                    .sees("Any key closes");
        }
    }
}
