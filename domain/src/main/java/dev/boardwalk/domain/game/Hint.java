package dev.boardwalk.domain.game;

import dev.boardwalk.domain.board.Square;
import java.util.Optional;

/** Advice that keeps a game winnable, with its reason. */
public sealed interface Hint {
    /** The square to play next. */
    record Play(Square square, Reason reason) implements Hint {}

    /** The board cannot be completed until this many moves have been taken back. */
    record TakeBack(int steps) implements Hint {}

    /** Why a square is the one to play. */
    enum Reason {
        /** It is the only safe one in its row. */
        ONLY_IN_ROW,
        /** It is the only safe one in its column. */
        ONLY_IN_COLUMN,
        /** Its row has other safe squares, but none of them belongs to a solution. */
        OTHERS_FAIL,
        /** Nothing is forced, and it belongs to a solution. */
        LEADS_TO_SOLUTION,
        /** The knight has no other jump. */
        ONLY_JUMP,
        /** A tour goes on through it. */
        LEADS_TO_TOUR
    }

    /** The square to play, unless the advice is to undo. */
    default Optional<Square> target() {
        return this instanceof Play play ? Optional.of(play.square()) : Optional.empty();
    }
}
