package dev.boardwalk.application.model.play;

import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.KnightBoard;

/** Defines the {@link GameKind} of the knight's game, and starts matches of it. */
public final class KnightMatches {
    public static final GameKind KIND = new GameKind("knight", Message.of("kind.knight"), KnightBoard.class);

    private KnightMatches() {}

    /** Starts a match. The caller must have made sure that a tour starts on the square. */
    public static Match from(Dimensions board, Square start) {
        return from(Board.rectangle(board), start);
    }

    /** Does the same on a board that may have holes. */
    public static Match from(Board board, Square start) {
        Limit.KNIGHT_GAME.checkSides(board.dimensions());
        return Match.forPoints(KIND, new KnightBoard(board, start));
    }
}
