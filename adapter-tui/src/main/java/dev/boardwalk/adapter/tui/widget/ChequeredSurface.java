package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.TextColor;
import dev.boardwalk.adapter.tui.look.Style;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Optional;
import java.util.function.Function;

/**
 * Sizes and paints the light and dark squares of a chessboard for a {@link BoardWidget}. A <em>seam</em> is a line of
 * text that two rows of squares share: its upper half has one's colour, and its lower half the other's.
 *
 * @param textWidth how many characters a square must have room for
 * @param hasPath whether the knight's path is shown on the board
 */
record ChequeredSurface(Dimensions board, int textWidth, boolean hasPath) implements BoardSurface {
    /** A board with axes has a cursor, whose brackets need room. */
    @Override
    public BoardLayout fit(Canvas room, boolean axes, Square first, Square focus) {

        return BoardLayout.fit(board, room, textWidth + (axes ? 2 : 1), drawsLine(room), axes, first, focus);
    }

    private boolean drawsLine(Canvas canvas) {
        return hasPath && canvas.look().drawsPathLine();
    }

    @Override
    public int narrowestPanel() {
        return 30;
    }

    @Override
    public void paint(Canvas canvas, BoardLayout layout, Optional<Square> cursor, Function<Square, Cell> cells) {
        TextColor page = canvas.look().style(StyleRole.TEXT).background();
        SquarePainter painter = new SquarePainter(
                board,
                layout,
                textWidth,
                drawsLine(canvas) ? Optional.of(new PathLine(board, layout, cells)) : Optional.empty());
        for (int col = layout.first().col(); col < layout.endCol(); col++) {
            TextColor above = page;
            for (int row = layout.first().row(); row < layout.endRow(); row++) {
                Square square = new Square(row, col);
                TextColor background =
                        painter.draw(canvas, square, cells.apply(square), cursor.equals(Optional.of(square)));
                drawSeam(canvas, layout, square, above, background);
                above = background;
            }
            drawSeam(canvas, layout, new Square(layout.endRow(), col), above, page);
        }
    }

    private static void drawSeam(Canvas canvas, BoardLayout layout, Square lower, TextColor above, TextColor below) {
        if (layout.seams()) {
            canvas.write(
                    layout.x(lower.col()),
                    layout.y(lower.row()),
                    "▄".repeat(layout.cellWidth()),
                    new Style(below, above, /* bold= */ false, /* reverse= */ false));
        }
    }
}
