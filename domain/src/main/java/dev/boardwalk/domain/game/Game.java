package dev.boardwalk.domain.game;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.List;

/**
 * One position of a one-player game in which each move takes a square. It is immutable: a move, an undo or a hint
 * returns a new position.
 */
public interface Game {
    Dimensions dimensions();

    /** The squares that the player has taken, in order. What was there at the start is not among them. */
    List<Square> moves();

    /** The squares that would be a good move by the rules, whether or not they lead to a win. */
    List<Square> goodMoves();

    Game place(Square square);

    Game undo(int steps);

    /** Returns the same position with one more hint charged to its score. */
    Game payForHint();

    /** Whether play cannot go on without an undo. */
    boolean isStopped();

    boolean isWon();

    Score score();

    /** Whether the score can be compared with those of other games of this kind and size. */
    default boolean isRanked() {
        return true;
    }

    default boolean canUndo(long steps) {
        return steps >= 1 && steps <= moves().size();
    }

    /** Whether the game is unfinished and has no good move left. */
    default boolean isDeadEnd() {
        return !isWon() && goodMoves().isEmpty();
    }

    /** Returns the moves that remain after undoing this many steps. */
    default List<Square> movesAfterUndoing(int steps) {
        if (!canUndo(steps)) {
            throw new IllegalArgumentException("Cannot undo " + steps + " of " + moves().size() + " steps");
        }
        return moves().subList(0, moves().size() - steps);
    }
}
