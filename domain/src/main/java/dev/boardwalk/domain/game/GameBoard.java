package dev.boardwalk.domain.game;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.List;

/**
 * The board of a one-player game, with its rules. The player puts pieces on it until it has all that it needs. Each list
 * of pieces here has the given ones first, and then the player's.
 */
public interface GameBoard {
    Dimensions dimensions();

    /** The pieces that stand on the board from the start. */
    default List<Square> given() {
        return List.of();
    }

    /** The squares on which no piece may stand. */
    default List<Square> blocked() {
        return List.of();
    }

    /** The number of pieces on a finished board, the given ones included. */
    int piecesNeeded();

    /** The squares on which the next piece would break no rule, whether or not they lead to a win. */
    List<Square> goodMoves(List<Square> pieces);

    /** The pairs of pieces that break a rule together. */
    default List<Clash> clashes(List<Square> pieces) {
        return List.of();
    }

    /** Whether only good moves can be made, as with a knight's jumps. A queen can be put where she clashes. */
    default boolean takesOnlyGoodMoves() {
        return false;
    }

    /** Whether a score can be compared with those on other boards of this size. */
    default boolean isRanked() {
        return true;
    }
}
