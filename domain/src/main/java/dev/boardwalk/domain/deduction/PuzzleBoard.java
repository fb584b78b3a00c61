package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.List;

/** What reasoning needs to know about a puzzle of either kind. Every row, column and region needs one queen. */
public interface PuzzleBoard {
    int size();

    /** The queens that stand on the board from the start. */
    List<Square> given();

    /** The squares on which no queen may stand. */
    List<Square> blocked();

    /** The number of each square's region, from 0 and in reading order. It is empty for a board without regions. */
    List<Integer> regions();

    /** How many squares a queen attacks along each diagonal. */
    int diagonalReach();

    /** The hardest rule that each level of this kind of puzzle may need, from the easiest level up. */
    List<Rule> hardestRuleByLevel();

    default Dimensions dimensions() {
        return Dimensions.square(size());
    }

    default boolean hasRegions() {
        return !regions().isEmpty();
    }

    default int regionOf(Square square) {
        return regions().get(square.row() * size() + square.col());
    }

    /** Whether queens on two different squares would break a rule. */
    default boolean attacks(Square one, Square other) {
        int down = Math.abs(one.row() - other.row());
        int across = Math.abs(one.col() - other.col());
        return !one.equals(other)
                && (down == 0
                        || across == 0
                        || (down == across && down <= diagonalReach())
                        || (hasRegions() && regionOf(one) == regionOf(other)));
    }
}
