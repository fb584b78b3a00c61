package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Square;
import java.util.List;

/** A proof that no tour exists. */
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

    /** On a board four wide, a tour starts and ends on one of the two outer lines. */
    record InnerLine(Square square, boolean rows) implements NoTour {}

    /** On a board four wide, a closed tour would see outer squares of one colour only. */
    record FourWide(boolean rows) implements NoTour {}

    /** A square on which the tour must start or end is blocked. */
    record BlockedEnd(Square square) implements NoTour {}

    /** The start is also the end, and would be visited twice. */
    record SameSquare(Square square) implements NoTour {}

    /** The tour must close, but its two ends are not a move apart. */
    record EndsApart(Square start, Square end) implements NoTour {}

    /** Each of these squares has one move only, so it must be an end, and the tour has too few free ends for that. */
    record DeadEnds(List<Square> squares) implements NoTour {}

    /** No series of moves leads from the one square to the other. */
    record Disconnected(Square one, Square other) implements NoTour {}

    /** Squares with no move to spare force a loop through this square that leaves others out. */
    record ForcedLoop(Square square) implements NoTour {}

    /** No choice of moves gives each square a way in and a way out, even if they need not form one path. */
    record TooFewMoves() implements NoTour {}

    /** Every path has been tried. */
    record Exhausted() implements NoTour {}
}
