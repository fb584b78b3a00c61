package dev.boardwalk.application.model.check;

import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;

/** What the two numbers of a square mean. In a chess name, the rank counts upwards. */
public record PairConvention(int base, boolean columnFirst, boolean chess) {
    public static final PairConvention INDEX = new PairConvention(0, false, false);
    public static final PairConvention CHESS = new PairConvention(1, false, true);

    /** The board that just reaches to these coordinates. */
    public Dimensions boardUpTo(Square greatest) {
        Dimensions board =
                new Dimensions(Math.max(1, greatest.row() + 1 - base), Math.max(1, greatest.col() + 1 - base));
        return columnFirst ? board.transposed() : board;
    }

    public Square place(Square written, Dimensions board) {
        Square square = new Square(chess ? board.rows() - written.row() : written.row() - base, written.col() - base);
        return columnFirst ? square.transposed() : square;
    }

    /** The convention that names squares most like the file does. */
    public Coords coords() {
        return chess ? Coords.CHESS : base == 0 ? Coords.INDEX : columnFirst ? Coords.XY : Coords.RC;
    }

    public Message details() {
        return chess ? Message.of("form.chess") : Message.of(columnFirst ? "form.column-row" : "form.row-column", base);
    }
}
