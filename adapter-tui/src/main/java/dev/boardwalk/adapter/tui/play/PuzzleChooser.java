package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.notation.PuzzleIds;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.queens.QueensGame;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.util.Optional;

/** Opens the screen on which a queens puzzle is chosen. */
public final class PuzzleChooser {
    private final ScreenHost host;
    private final Appearance appearance;
    private final GeneratePuzzles generatePuzzles;
    private final OpenBoards boards;
    private final UnfinishedGames unfinished;

    @Inject
    public PuzzleChooser(
            ScreenHost host,
            Appearance appearance,
            GeneratePuzzles generatePuzzles,
            OpenBoards boards,
            UnfinishedGames unfinished) {
        this.host = host;
        this.appearance = appearance;
        this.generatePuzzles = generatePuzzles;
        this.boards = boards;
        this.unfinished = unfinished;
    }

    /** Opens a puzzle's game, from where it was left if it was begun before. */
    public static void play(Puzzle puzzle, GameOpener games) {
        games.open(games.unfinished(match -> match.game() instanceof QueensGame game
                        && game.problem().equals(puzzle.board()))
                .orElseGet(() -> QueensMatches.ofPuzzle(puzzle)));
    }

    void open(int size, GameOpener games) {
        host.open(view(size, Optional.empty(), games));
    }

    /** Opens the screen at the level of the puzzle that was just left, with an offer to play that one again. */
    void openAfter(QueensProblem previous, Level level, GameOpener games) {
        PuzzleMenuView view = view(previous.size(), Optional.of(PuzzleIds.of(previous)), games);
        view.select(level);
        host.open(view);
    }

    private PuzzleMenuView view(int size, Optional<String> lastPlayed, GameOpener games) {
        return new PuzzleMenuView(host, appearance, generatePuzzles, boards, unfinished, games, size, lastPlayed);
    }
}
