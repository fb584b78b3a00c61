package dev.boardwalk.domain.game;

import dev.boardwalk.domain.board.Square;
import java.util.Optional;

/**
 * Advice that keeps a game winnable: either a square to play, or a number of moves to take back.
 *
 * @param <R> the type of a game's reasons for a move, such as "the only safe square of its row"
 */
public sealed interface Hint<R> {
    /** The square to play next, and why. */
    record Play<R>(Square square, R reason) implements Hint<R> {}

    /** The game cannot be won until this many moves have been taken back. */
    record TakeBack<R>(int steps) implements Hint<R> {}

    /** The square to play, unless the advice is to undo. */
    default Optional<Square> target() {
        return this instanceof Play<R> play ? Optional.of(play.square()) : Optional.empty();
    }
}
