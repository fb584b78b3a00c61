package dev.boardwalk.application.model.check;

import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.OptionalInt;

/**
 * Something wrong. A missing solution has no line.
 *
 * @param notation how to name its squares so that the file's author knows them
 * @param squares the squares at fault
 * @param pieces on a board small enough to draw: the queens, or the path up to the fault
 * @param firstStep the number that the file gives a path's first step
 */
public record Fault(
        OptionalInt line,
        Reason reason,
        SquareNotation notation,
        List<Square> squares,
        List<Square> pieces,
        int firstStep) {
    /** A fault without a picture. */
    public Fault(OptionalInt line, Reason reason, SquareNotation notation, List<Square> squares) {
        this(line, reason, notation, squares, List.of(), 1);
    }
}
