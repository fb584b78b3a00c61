package dev.boardwalk.application.model.check;

import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * One thing that is wrong in a checked file, with all that a front end needs to describe and draw it.
 *
 * @param line the line of the file, which is empty for a missing solution
 * @param notation names the squares in a way that the file's author will recognise
 * @param squares the squares at fault
 * @param pieces the queens, or the path up to the fault. The list is empty if there is nothing to draw, or the board is
 *     too large to draw
 * @param firstStep the number that the file gives a path's first step
 * @param holes the squares to draw as holes of a knight's board
 */
public record Fault(
        OptionalInt line,
        Reason reason,
        SquareNotation notation,
        List<Square> squares,
        List<Square> pieces,
        int firstStep,
        Set<Square> holes) {
    /** A fault on a board without holes. */
    public Fault(
            OptionalInt line,
            Reason reason,
            SquareNotation notation,
            List<Square> squares,
            List<Square> pieces,
            int firstStep) {
        this(line, reason, notation, squares, pieces, firstStep, Set.of());
    }
    /** A fault without a picture. */
    public Fault(OptionalInt line, Reason reason, SquareNotation notation, List<Square> squares) {
        this(line, reason, notation, squares, List.of(), 1);
    }
}
