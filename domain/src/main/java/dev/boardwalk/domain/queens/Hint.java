package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Square;
import java.util.Optional;

/** Advice that keeps a game winnable, with its reason. */
public sealed interface Hint {
    /** The square is the only safe one in its row. */
    record OnlyInRow(Square square) implements Hint {}

    /** The square is the only safe one in its column. */
    record OnlyInColumn(Square square) implements Hint {}

    /** Nothing is forced, and the square belongs to a solution. */
    record LeadsToSolution(Square square) implements Hint {}

    /** The board cannot be completed until this many queens have left it. */
    record TakeBack(int steps) implements Hint {}

    /** The square to play, unless the advice is to undo. */
    default Optional<Square> target() {
        if (this instanceof OnlyInRow hint) {
            return Optional.of(hint.square());
        }
        if (this instanceof OnlyInColumn hint) {
            return Optional.of(hint.square());
        }
        return this instanceof LeadsToSolution hint ? Optional.of(hint.square()) : Optional.empty();
    }
}
