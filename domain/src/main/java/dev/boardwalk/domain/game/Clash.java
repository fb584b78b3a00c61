package dev.boardwalk.domain.game;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.List;

/** Two queens of a puzzle that break a rule together. */
public record Clash(Square first, Square second, Cause cause) {
    /** The rule that they break. If they break several, it is the first of these. */
    public enum Cause {
        SAME_ROW,
        SAME_COLUMN,
        TOUCHING,
        SAME_REGION,
        SAME_DIAGONAL
    }

    /** The clashes between one queen and some others. */
    public static List<Clash> with(Square queen, List<Square> others, PuzzleBoard board) {
        return others.stream()
                .filter(other -> board.attacks(other, queen))
                .map(other -> new Clash(other, queen, causeOf(other, queen, board)))
                .toList();
    }

    private static Cause causeOf(Square one, Square other, PuzzleBoard board) {
        if (one.row() == other.row()) {
            return Cause.SAME_ROW;
        }
        if (one.col() == other.col()) {
            return Cause.SAME_COLUMN;
        }
        if (!board.hasRegions()) {
            return Cause.SAME_DIAGONAL;
        }
        return Math.abs(one.row() - other.row()) == 1 && Math.abs(one.col() - other.col()) == 1
                ? Cause.TOUCHING
                : Cause.SAME_REGION;
    }
}
