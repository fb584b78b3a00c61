package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TextColor;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Ink;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.adapter.tui.look.Style;
import dev.boardwalk.adapter.tui.look.Theme;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Square;
import java.util.Optional;
import java.util.function.Function;

/** A chequered board with labelled axes. */
public final class BoardWidget {
    private final SquareNotation notation;
    private final int narrowest;
    private Square first = new Square(0, 0);
    private Optional<Square> toReveal = Optional.empty();
    private Function<TerminalPosition, Optional<Square>> hitTest = position -> Optional.empty();

    /** A board whose squares have room for {@code textWidth} characters and the cursor's brackets. */
    public BoardWidget(SquareNotation notation, int textWidth) {
        this.notation = notation;
        narrowest = textWidth + 2;
    }

    /** The square that was last drawn at a position of the screen. */
    public Optional<Square> squareAt(TerminalPosition position) {
        return hitTest.apply(position);
    }

    /** Scrolls a board that does not fit. Drawing brings it back within bounds. */
    public void scroll(int rows, int cols) {
        first = new Square(Math.max(0, first.row() + rows), Math.max(0, first.col() + cols));
    }

    /** Keeps a square in view when there is no cursor to follow. */
    public void reveal(Square square) {
        toReveal = Optional.of(square);
    }

    /** Draws the board with a panel of text beside it, the pair in the middle of the room, and returns the panel. */
    public Canvas drawBeside(Canvas room, Optional<Square> cursor, Function<Square, Cell> cells) {
        int gap = 2;
        int narrowestPanel = Math.min(30, room.width() * 2 / 5);
        Canvas allowed = room.part(0, 0, room.width() - narrowestPanel - gap, room.height());
        BoardLayout layout = BoardLayout.fit(
                notation.board(),
                allowed,
                narrowest,
                first,
                cursor.or(() -> toReveal).orElse(first));
        int panelWidth = Math.min(room.width() - layout.width() - gap, 48);
        int x = (room.width() - layout.width() - gap - panelWidth) / 2;
        int y = (room.height() - layout.height()) / 2;
        draw(room.part(x, y, layout.width(), room.height()), layout, cursor, cells);
        int panelTop = Math.max(0, Math.min(y + 1, room.height() - 18));
        return room.part(x + layout.width() + gap, panelTop, panelWidth, room.height());
    }

    private void draw(Canvas canvas, BoardLayout layout, Optional<Square> cursor, Function<Square, Cell> cells) {
        first = layout.first();
        hitTest = position -> layout.squareAt(position.getColumn() - canvas.left(), position.getRow() - canvas.top());
        drawAxes(canvas, layout, cursor);
        Theme theme = canvas.look().theme();
        for (int col = first.col(); col < first.col() + layout.inView().cols(); col++) {
            TextColor above = theme.style(Ink.TEXT).paper();
            for (int row = first.row(); row < first.row() + layout.inView().rows(); row++) {
                Square square = new Square(row, col);
                TextColor paper =
                        drawSquare(canvas, layout, square, cells.apply(square), cursor.equals(Optional.of(square)));
                drawSeam(canvas, layout, square, above, paper);
                above = paper;
            }
            drawSeam(
                    canvas,
                    layout,
                    new Square(first.row() + layout.inView().rows(), col),
                    above,
                    theme.style(Ink.TEXT).paper());
        }
    }

    private static TextColor drawSquare(Canvas canvas, BoardLayout layout, Square square, Cell cell, boolean isCursor) {
        boolean dark = (square.row() + square.col()) % 2 == 1;
        Ink ink = isCursor ? Ink.CURSOR_SQUARE : cell.highlight().orElse(dark ? Ink.DARK_SQUARE : Ink.LIGHT_SQUARE);
        Look look = canvas.look();
        String ground = dark && look.theme() == Theme.NO_COLOUR && !isCursor ? look.glyph(Glyph.SHADE) : " ";
        Canvas area =
                canvas.part(layout.x(square.col()), layout.y(square.row()), layout.cellWidth(), layout.cellHeight());
        for (int y = 0; y < area.height(); y++) {
            area.write(0, y, ground.repeat(layout.cellWidth()), ink);
        }
        area.write((layout.cellWidth() - cell.text().length()) / 2, layout.middle(), cell.text(), ink);
        if (isCursor) {
            area.write(0, layout.middle(), "[", ink);
            area.write(layout.cellWidth() - 1, layout.middle(), "]", ink);
        }
        return look.theme().style(ink).paper();
    }

    private static void drawSeam(Canvas canvas, BoardLayout layout, Square lower, TextColor above, TextColor below) {
        if (layout.seams()) {
            canvas.write(
                    layout.x(lower.col()),
                    layout.y(lower.row()),
                    "▄".repeat(layout.cellWidth()),
                    new Style(below, above, false, false));
        }
    }

    private void drawAxes(Canvas canvas, BoardLayout layout, Optional<Square> cursor) {
        Square marked = cursor.orElse(new Square(-1, -1));
        int endRow = first.row() + layout.inView().rows();
        int endCol = first.col() + layout.inView().cols();
        for (int col = first.col(); col < endCol; col++) {
            String label = notation.columnLabel(col);
            canvas.write(
                    layout.x(col) + (layout.cellWidth() - label.length()) / 2,
                    0,
                    label,
                    col == marked.col() ? Ink.ACCENT : Ink.FAINT);
        }
        for (int row = first.row(); row < endRow; row++) {
            String label = notation.rowLabel(row);
            canvas.write(
                    layout.margin() - 1 - label.length(),
                    layout.y(row) + layout.middle(),
                    label,
                    row == marked.row() ? Ink.ACCENT : Ink.FAINT);
        }
        Look look = canvas.look();
        canvas.write(0, 0, first.row() > 0 ? look.glyph(Glyph.UP) : "", Ink.ACCENT);
        canvas.write(1, 0, first.col() > 0 ? look.glyph(Glyph.LEFT) : "", Ink.ACCENT);
        canvas.write(
                layout.width() - 1, 0, endCol < notation.board().cols() ? look.glyph(Glyph.RIGHT) : "", Ink.ACCENT);
        canvas.write(0, layout.height(), endRow < notation.board().rows() ? look.glyph(Glyph.DOWN) : "", Ink.ACCENT);
    }
}
