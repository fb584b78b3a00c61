package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.screen.Context;
import dev.boardwalk.adapter.tui.start.StartView;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Puzzle;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.notation.PuzzleIds;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensGame;
import java.util.Optional;

/** Opens games: the latest that was left unfinished, or else a new one. */
public record GameOpener(Context context) {
    public void queens(int size) {
        resumeOr(QueensMatches.CLASSIC, Dimensions.square(size));
    }

    public void knight(Dimensions board) {
        resumeOr(KnightMatches.KIND, Limit.KNIGHT_GAME.checkSides(board));
    }

    public void puzzles(int size) {
        context.host().open(new PuzzleView(context, size, Optional.empty()));
    }

    /** A puzzle from where it was left, if it was. */
    public void open(Puzzle puzzle) {
        open(context.games().stream()
                .filter(match -> match.game() instanceof QueensGame game
                        && game.problem().equals(puzzle.problem()))
                .findFirst()
                .orElseGet(() -> QueensMatches.ofPuzzle(puzzle)));
    }

    public void open(Match match) {
        context.host().open(new GameView(context, match));
    }

    private void resumeOr(GameKind kind, Dimensions board) {
        context.games().stream()
                .filter(match -> match.isOf(kind, board))
                .findFirst()
                .ifPresentOrElse(this::open, () -> begin(kind, board));
    }

    /** Gives a game up for a new one of its kind. */
    void after(Match match) {
        context.save(match, match.at(Match.Stage.QUIT));
        if (QueensMatches.levelOf(match.kind()).isPresent() && match.game() instanceof QueensGame game) {
            PuzzleView chooser = new PuzzleView(context, game.size(), Optional.of(PuzzleIds.of(game.problem())));
            chooser.select(QueensMatches.levelOf(match.kind()).get());
            context.host().open(chooser);
        } else {
            begin(match.kind(), match.game().dimensions());
        }
    }

    private void begin(GameKind kind, Dimensions board) {
        if (kind.equals(QueensMatches.CLASSIC)) {
            open(QueensMatches.onEmptyBoard(board.rows()));
            return;
        }
        context.host().open(new StartView(context, "knight-game", board, new Square(0, 0), start -> {
            context.host().close();
            open(KnightMatches.from(board, start));
        }));
    }
}
