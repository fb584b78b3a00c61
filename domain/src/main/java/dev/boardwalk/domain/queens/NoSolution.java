package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;

/** A proof that a board of queens cannot be filled. */
public sealed interface NoSolution {
    record GivensAttack(Clash clash) implements NoSolution {}

    record GivenIsBlocked(Square square) implements NoSolution {}

    /** Every square of the row is blocked or attacked by a given queen. */
    record EmptyRow(int row) implements NoSolution {}

    /** Every square of the column is blocked or attacked by a given queen. */
    record EmptyColumn(int col) implements NoSolution {}

    /** A complete search found nothing. */
    record Exhausted() implements NoSolution {}
}
