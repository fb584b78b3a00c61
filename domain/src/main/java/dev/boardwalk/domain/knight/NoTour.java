package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Square;

/** A proof that no tour exists. */
public sealed interface NoTour {
    /** With fewer than three rows or columns, the knight cannot get from every square to every other. */
    record TooNarrow() implements NoTour {}

    /** No move leads to this square. */
    record Unreachable(Square square) implements NoTour {}

    /** Colours alternate, so a tour of an odd board starts and ends on the corners' colour. */
    record MinorityColour(Square square, long majority, long minority) implements NoTour {}

    /** On a board four wide, a tour starts and ends on one of the two outer lines. */
    record InnerLine(Square square, boolean rows) implements NoTour {}

    /** Every path has been tried. */
    record Exhausted() implements NoTour {}
}
