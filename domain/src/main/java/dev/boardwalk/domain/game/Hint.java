package dev.boardwalk.domain.game;

import dev.boardwalk.domain.board.Square;

/**
 * Advice that keeps a game winnable: either a mistake to take back, or the next step.
 *
 * @param <R> the type of a game's reasons for a step, such as "the only safe square of its row"
 */
public sealed interface Hint<R> {
    /** The square that the next step is about, and why. */
    record Play<R>(Square square, R reason) implements Hint<R> {}

    /** The first mark with which the game cannot be won. With those after it, there are {@code steps} to take back. */
    record Mistake<R>(Square square, int steps) implements Hint<R> {}
}
