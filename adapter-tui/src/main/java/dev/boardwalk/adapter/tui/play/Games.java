package dev.boardwalk.adapter.tui.play;

import dev.boardwalk.adapter.tui.screen.Context;
import dev.boardwalk.adapter.tui.screen.StartView;
import dev.boardwalk.application.input.Limit;
import dev.boardwalk.application.port.in.Match;
import dev.boardwalk.application.port.in.Playing;
import dev.boardwalk.application.port.out.GameKind;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Optional;

/** Opens games: the one that was left unfinished, or else a new one. */
public record Games(Context context) {
    public void queens(int size) {
        resumeOr(GameKind.QUEENS, Dimensions.square(size));
    }

    public void knight(Dimensions board) {
        resumeOr(GameKind.KNIGHT, Limit.KNIGHT_GAME.checkSides(board));
    }

    public void puzzles(int size) {
        context.host().open(new PuzzleView(context, size));
    }

    public void open(Match match) {
        context.host().open(new GameView(context, match));
    }

    Optional<Match> saved(GameKind kind, Dimensions board) {
        return context.games().stream().filter(match -> match.isOf(kind, board)).findFirst();
    }

    private void resumeOr(GameKind kind, Dimensions board) {
        saved(kind, board).ifPresentOrElse(this::open, () -> begin(kind, board));
    }

    /** A new game. The saved one of its kind stays until the first move. */
    void begin(GameKind kind, Dimensions board) {
        Playing playing = context.useCases().playing();
        switch (kind) {
            case QUEENS -> open(playing.newGame(board.rows()));
            case KNIGHT ->
                context.host()
                        .open(new StartView(
                                context,
                                "knight-game",
                                board,
                                new Square(0, 0),
                                start -> replaceWith(playing.newGame(board, start))));
            default -> {
                PuzzleView chooser = new PuzzleView(context, board.rows());
                context.host().open(chooser);
                kind.level().ifPresent(chooser::make);
            }
        }
    }

    void replaceWith(Match match) {
        context.host().close();
        open(match);
    }
}
