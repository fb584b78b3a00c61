package dev.boardwalk.adapter.tui.puzzle;

import dev.boardwalk.adapter.tui.play.GameOpener;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CurrentSettings;
import dev.boardwalk.adapter.tui.screen.Preview;
import dev.boardwalk.adapter.tui.screen.PuzzleMenu;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.notation.PuzzleIds;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.in.OpenBoards;
import dev.boardwalk.application.port.in.PlayPuzzles;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.queens.QueensGame;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Opens the screens on which puzzles are chosen and played. */
public final class PuzzleOpener implements PuzzleMenu {
    private final ScreenHost host;
    private final Appearance appearance;
    private final CurrentSettings settings;
    private final PlayPuzzles playPuzzles;
    private final GeneratePuzzles generatePuzzles;
    private final OpenBoards boards;
    private final PuzzleHistory history;
    private final GameOpener games;

    @Inject
    public PuzzleOpener(
            ScreenHost host,
            Appearance appearance,
            CurrentSettings settings,
            PlayPuzzles playPuzzles,
            GeneratePuzzles generatePuzzles,
            OpenBoards boards,
            PuzzleHistory history,
            GameOpener games) {
        this.host = host;
        this.appearance = appearance;
        this.settings = settings;
        this.playPuzzles = playPuzzles;
        this.generatePuzzles = generatePuzzles;
        this.boards = boards;
        this.history = history;
        this.games = games;
    }

    @Override
    public void choose(PuzzleKind kind, int size, Optional<Level> selected) {
        PuzzleMenuView menu = new PuzzleMenuView(host, appearance, generatePuzzles, boards, history, this, kind, size);
        selected.ifPresent(menu::select);
        host.open(menu);
    }

    /** Opens a puzzle, from where it was left if it was begun before. */
    public void play(Puzzle puzzle) {
        Optional<PuzzleInPlay> begun = history.unfinished().stream()
                .filter(saved -> saved.puzzle().id().equals(puzzle.id()))
                .findFirst();
        Optional<Match> scored = scoredPuzzles().stream()
                .filter(match -> match.game() instanceof QueensGame game
                        && PuzzleIds.of(game.problem()).equals(puzzle.id()))
                .findFirst();
        if (begun.isEmpty() && scored.isPresent()) {
            games.open(scored.get());
        } else {
            resume(begun.map(saved -> saved.reopenedAs(puzzle)).orElseGet(() -> playPuzzles.start(puzzle)));
        }
    }

    public void resume(PuzzleInPlay saved) {
        Puzzle puzzle = saved.puzzle();
        Limit sizes = puzzle.kind().sizes();
        // A board that the user brought may have a size in which none are made.
        int size = Math.max(sizes.min(), Math.min(sizes.max(), puzzle.board().size()));
        history.save(saved);
        host.open(new PuzzleView(
                host,
                appearance,
                settings,
                playPuzzles,
                history,
                saved,
                () -> choose(puzzle.kind(), size, puzzle.level())));
        if (puzzle.level().isEmpty()) {
            host.showNotice(Message.of("puzzle.any-solution-wins"));
        }
    }

    /** Returns a picture of a puzzle as it stands. */
    public static Preview preview(PuzzleInPlay saved) {
        PuzzleBoard board = saved.puzzle().board();
        return new Preview(
                BoardWidget.forPuzzle(SquareNotation.forQueens(board.size(), Optional.empty()), board),
                PuzzleCells.of(saved.play(), /* automaticCrosses= */ false));
    }

    /** The queens puzzles that an earlier version saved. They were begun for points, and go on that way. */
    List<Match> scoredPuzzles() {
        return games.allUnfinished().stream()
                .filter(match -> QueensMatches.levelOf(match.kind()).isPresent())
                .toList();
    }

    void resumeScored(Match match) {
        games.open(match);
    }
}
