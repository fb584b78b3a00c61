package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Square;
import java.util.List;

/**
 * A proof that a board has no knight's tour of the kind that was asked for. Several proofs use the chessboard's two
 * colours: every move changes colour, so the colours alternate along a tour.
 */
public sealed interface NoTour {
    /** With fewer than three rows or columns, the knight cannot get from every square to every other. */
    record TooNarrow() implements NoTour {}

    /** No move leads to this square. */
    record Unreachable(Square square) implements NoTour {}

    /** Colours alternate, so with an odd number of squares a tour starts and ends on the commoner colour. */
    record MinorityColour(Square square, long majority, long minority) implements NoTour {}

    /** Colours alternate, so their numbers differ by at most one, and on a closed tour not at all. */
    record Unbalanced(long majority, long minority, boolean closed) implements NoTour {}

    /** Colours alternate, so with an even number of squares the two ends differ in colour. */
    record SameColour(Square start, Square end, long squares) implements NoTour {}

    /**
     * On a board four squares wide, a tour starts and ends on one of the two outer lines, and this square is on an
     * inner one. The flag tells whether the four lines are rows or columns.
     */
    record InnerLine(Square square, boolean rows) implements NoTour {}

    /**
     * A board four squares wide has no closed tour. It would have to alternate between the outer and the inner lines,
     * and so would visit outer squares of one colour only.
     */
    record FourWide(boolean rows) implements NoTour {}

    /**
     * On a board four squares wide with holes, the outer lines have so many squares that the tour would have to alternate
     * between outer and inner ones. It would then visit outer squares of one colour only.
     */
    record OuterLines(int outer, int inner, boolean rows) implements NoTour {}

    /** A square on which the tour must start or end is blocked. */
    record BlockedEnd(Square square) implements NoTour {}

    /** The start is also the end, and would be visited twice. */
    record SameSquare(Square square) implements NoTour {}

    /** The tour must close, but its two ends are not a move apart. */
    record EndsApart(Square start, Square end) implements NoTour {}

    /**
     * Each of these squares has only one move, so it must be an end of the tour. The tour has too few ends that are not
     * fixed already and could fall on these squares.
     */
    record DeadEnds(List<Square> squares) implements NoTour {}

    /** No series of moves leads from the one square to the other. */
    record Disconnected(Square one, Square other) implements NoTour {}

    /** Squares that need all of their moves force a loop through this square, and the loop leaves other squares out. */
    record ForcedLoop(Square square) implements NoTour {}

    /** Squares that need all of their moves force a path from one end to the other, through this square, too early. */
    record ForcedPath(Square square) implements NoTour {}

    /** No choice of moves gives each square a way in and a way out, even if they need not form one path. */
    record TooFewMoves() implements NoTour {}

    /** Every path has been tried. */
    record Exhausted() implements NoTour {}
}
