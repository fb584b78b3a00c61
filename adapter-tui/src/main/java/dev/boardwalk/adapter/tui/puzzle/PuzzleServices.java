package dev.boardwalk.adapter.tui.puzzle;

import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.play.Progress;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.model.puzzle.RegionDraft;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.SolvePuzzles;
import java.util.Map;
import java.util.function.Supplier;

/** What the screens that choose and edit puzzles work with.
 *
 * @param draftsBySize the boards that were left in the editor since the UI started
 */
record PuzzleServices(
        ScreenHost host,
        Appearance appearance,
        GeneratePuzzles generator,
        OpenBoards boards,
        SolvePuzzles solver,
        Progress progress,
        GameOpener games,
        PuzzleTypes types,
        Map<Integer, RegionDraft> draftsBySize) {
    /** Makes a puzzle in the background, and opens it over the screen that is showing. */
    void open(Supplier<Puzzle> puzzle) {
        host.startHoldingKeys(puzzle, games::open);
    }
}
