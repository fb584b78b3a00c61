package dev.boardwalk.application.model.check;

import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;

/**
 * One way to interpret the two coordinates that a file gives for a square. For example, {@code (1,2)} is the top row's
 * second square if the base is 1 and the row comes first.
 *
 * @param base the number of the first row and column, 0 or 1
 * @param chess whether the coordinates come from a chess name, whose rows count upwards from the bottom
 */
public record PairConvention(int base, boolean columnFirst, boolean chess) {
    public static final PairConvention INDEX = new PairConvention(0, false, false);
    public static final PairConvention CHESS = new PairConvention(1, false, true);

    /** Returns the smallest board that holds these coordinates, which are as the file wrote them. */
    public Dimensions boardUpTo(Square greatest) {
        Dimensions board =
                new Dimensions(Math.max(1, greatest.row() + 1 - base), Math.max(1, greatest.col() + 1 - base));
        return columnFirst ? board.transposed() : board;
    }

    /** Converts coordinates as the file wrote them into a square of the board. */
    public Square toSquare(Square written, Dimensions board) {
        Square square = new Square(chess ? board.rows() - written.row() : written.row() - base, written.col() - base);
        return columnFirst ? square.transposed() : square;
    }

    /** Returns the notation that is closest to the file's, for naming squares in the report. */
    public Coords coords() {
        return chess ? Coords.CHESS : base == 0 ? Coords.INDEX : columnFirst ? Coords.XY : Coords.RC;
    }

    /** Describes this convention in words, for the report. */
    public Message details() {
        return chess ? Message.of("form.chess") : Message.of(columnFirst ? "form.column-row" : "form.row-column", base);
    }
}
