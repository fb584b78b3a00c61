package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Square;

/** What a player who asks for a hint needs to hear, given the marks on the board. */
public sealed interface Advice {
    /** No solution has this queen. */
    record WrongQueen(Square square) implements Advice {}

    /** This square is crossed out, but a queen must stand on it. */
    record WrongCross(Square square) implements Advice {}

    /** The marks are right, and this is the simplest thing that follows from them. */
    record Next(Deduction deduction) implements Advice {}

    /** Nothing follows, because the marks allow several solutions. One of them has a queen on this square. */
    record FreeChoice(Square square) implements Advice {}
}
