package dev.boardwalk.adapter.tui.widget;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Square;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * Draws the labels around a board. The user's notation stands above it and on its left. Chess names can always be typed
 * too, so their letters and ranks stand below it and on its right.
 */
record BoardAxes(SquareNotation notation, BoardLayout layout) {
    /** Draws the labels of the user's notation, and arrows wherever the board goes on. */
    void draw(Canvas canvas, Optional<Square> cursor) {
        drawColumns(canvas, 0, notation, cursor);
        drawRows(canvas, label -> layout.margin() - 1 - label.length(), notation, cursor);
        drawArrow(canvas, 0, 0, Glyph.UP, layout.first().row() > 0);
        drawArrow(canvas, 1, 0, Glyph.LEFT, layout.first().col() > 0);
        drawArrow(
                canvas,
                layout.width() - 1,
                0,
                Glyph.RIGHT,
                layout.endCol() < notation.dimensions().cols());
        drawArrow(
                canvas,
                0,
                layout.height(),
                Glyph.DOWN,
                layout.endRow() < notation.dimensions().rows());
    }

    /** Returns the width of the ranks with a space after them, or 0 if the user's notation is chess names already. */
    int widthOfChessRanks() {
        return notation.written() == Coords.CHESS ? 0 : chess().rowLabel(0).length() + layout.border() + 1;
    }

    void drawChessNames(Canvas canvas, Optional<Square> cursor) {
        drawColumns(canvas, layout.height(), chess(), cursor);
        drawRows(canvas, label -> layout.width() + layout.border(), chess(), cursor);
    }

    private SquareNotation chess() {
        return new SquareNotation(notation.dimensions(), Coords.CHESS, notation.numbers());
    }

    private void drawColumns(Canvas canvas, int y, SquareNotation names, Optional<Square> cursor) {
        for (int col = layout.first().col(); col < layout.endCol(); col++) {
            String label = names.columnLabel(col);
            int x = layout.x(col) + (layout.cellWidth() + layout.border() - label.length()) / 2;
            canvas.write(x, y, label, roleOf(col, cursor.map(Square::col)));
        }
    }

    private void drawRows(Canvas canvas, ToIntFunction<String> left, SquareNotation names, Optional<Square> cursor) {
        for (int row = layout.first().row(); row < layout.endRow(); row++) {
            String label = names.rowLabel(row);
            int y = layout.y(row) + layout.middle();
            canvas.write(left.applyAsInt(label), y, label, roleOf(row, cursor.map(Square::row)));
        }
    }

    private static StyleRole roleOf(int index, Optional<Integer> cursorsIndex) {
        return cursorsIndex.equals(Optional.of(index)) ? StyleRole.ACCENT : StyleRole.FAINT;
    }

    private static void drawArrow(Canvas canvas, int x, int y, Glyph arrow, boolean boardGoesOn) {
        canvas.write(x, y, boardGoesOn ? canvas.look().glyph(arrow) : "", StyleRole.ACCENT);
    }
}
