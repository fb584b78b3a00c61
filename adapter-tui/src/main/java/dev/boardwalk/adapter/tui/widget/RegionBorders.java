package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.TextColor;
import dev.boardwalk.adapter.tui.look.RegionLook;
import dev.boardwalk.adapter.tui.look.Style;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;

/**
 * Draws the backgrounds of a region board's squares, and the lines between them. Each square draws the line on its left
 * and the one under it. There are three ways to draw a border:
 *
 * <ul>
 *   <li>With colour and Unicode, it is a black bar of block characters.
 *   <li>Otherwise it is made of line characters, such as ┃ or |.
 *   <li>Under a square that is only one line high, it is an underline.
 * </ul>
 */
record RegionBorders(PuzzleBoard board, Canvas canvas, BoardLayout layout) {
    /** Where borders meet. The index adds 1 for one that goes up, 2 for right, 4 for down and 8 for left. */
    private static final String JOINS = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";

    private static final String ASCII_JOINS = " |-+||++-+-+++++";
    private static final int VERTICAL = 1 + 4;
    private static final int HORIZONTAL = 2 + 8;

    /** Whether text on the square needs an underline, so as not to leave a gap in the border under it. */
    boolean isUnderlined(Square square) {
        return isFlat() && hasBorderBelow(square.row(), square.col());
    }

    private boolean isFlat() {
        return layout.cellHeight() == 1;
    }

    private boolean hasBars() {
        return canvas.look().hasHalfBlocks();
    }

    /** Draws the two sides of the frame that no square draws. */
    void drawTopAndRight() {
        TextColor black = new RegionLook(canvas.look()).border();
        Style page = canvas.look().style(StyleRole.TEXT);
        Style style = hasBars() ? page.withForeground(black) : page;
        int above = layout.first().row() - 1;
        int top = layout.y(layout.first().row()) - 1;
        int right = layout.x(layout.endCol());
        String line = isFlat() ? hasBars() ? "▁" : "_" : hasBars() ? "▄" : join(HORIZONTAL);
        canvas.write(layout.margin(), top, line.repeat(right - layout.margin() + (isFlat() ? 0 : 1)), style);
        for (int y = top + 1; y < layout.y(layout.endRow()); y++) {
            boolean filled = hasBars() && !isFlat();
            canvas.write(
                    right,
                    y,
                    filled ? " " : hasBars() ? "▎" : join(VERTICAL),
                    filled ? new Style(black, black, /* bold= */ false, /* reverse= */ false) : style);
        }
        if (!hasBars() && !isFlat()) {
            for (int col = layout.first().col(); col <= layout.endCol(); col++) {
                canvas.write(layout.x(col), top, join(bordersAtCorner(above, col)), style);
            }
            for (int row = layout.first().row(); row < layout.endRow(); row++) {
                canvas.write(right, layout.y(row + 1) - 1, join(bordersAtCorner(row, layout.endCol())), style);
            }
        }
    }

    /** {@code plain} is the style of the square's region, and {@code own} the square's own, as under the cursor. */
    void drawLeftAndBottom(Square square, Style plain, Style own) {
        int x = layout.x(square.col());
        int y = layout.y(square.row());
        boolean left = hasBorderLeft(square.row(), square.col());
        boolean below = hasBorderBelow(square.row(), square.col());
        RegionLook colours = new RegionLook(canvas.look());
        Style thin = plain.withForeground(colours.faint());
        Style bar = plain.withForeground(colours.border());
        Style filled = new Style(colours.border(), colours.border(), /* bold= */ false, /* reverse= */ false);
        int width = layout.cellWidth() - 1;
        if (isFlat()) {
            // Without colour the borders are all there is, so they do not rely on the terminal's underline alone.
            String floor = below && !canvas.look().hasColour() ? "_" : " ";
            boolean underline = below && canvas.look().hasColour();
            canvas.write(x, y, left ? hasBars() ? "▎" : join(VERTICAL) : floor, bar.withUnderline(underline));
            canvas.write(
                    x + 1,
                    y,
                    floor.repeat(width),
                    own.withForeground(colours.border()).withUnderline(underline));
            return;
        }
        int bottom = y + layout.cellHeight() - 1;
        for (int line = y; line < bottom; line++) {
            canvas.write(
                    x,
                    line,
                    hasBars() ? "│" : left ? join(VERTICAL) : " ",
                    left && hasBars() ? filled : left ? bar : thin);
            canvas.write(x + 1, line, " ".repeat(width), own);
        }
        int corner = bordersAtCorner(square.row(), square.col());
        if (hasBars()) {
            canvas.write(
                    x, bottom, corner == 0 ? "│" : "▄", left ? filled : corner == 0 ? thin.withUnderline(true) : bar);
            canvas.write(
                    x + 1,
                    bottom,
                    (below ? "▄" : " ").repeat(width),
                    below
                            ? own.withForeground(colours.border())
                            : own.withForeground(colours.faint()).withUnderline(true));
        } else {
            canvas.write(x, bottom, join(corner), bar);
            canvas.write(x + 1, bottom, (below ? join(HORIZONTAL) : " ").repeat(width), bar);
        }
    }

    private String join(int borders) {
        return (canvas.look().ascii() ? ASCII_JOINS : JOINS).substring(borders, borders + 1);
    }

    /** The borders that meet at a square's lower left corner, as an index into {@link #JOINS}. */
    private int bordersAtCorner(int row, int col) {
        return (hasBorderLeft(row, col) ? 1 : 0)
                + (hasBorderBelow(row, col) ? 2 : 0)
                + (hasBorderLeft(row + 1, col) ? 4 : 0)
                + (hasBorderBelow(row, col - 1) ? 8 : 0);
    }

    private boolean hasBorderLeft(int row, int col) {
        return regionAt(row, col) != regionAt(row, col - 1);
    }

    private boolean hasBorderBelow(int row, int col) {
        return regionAt(row, col) != regionAt(row + 1, col);
    }

    /** All that is out of view counts as one more region, which gives the board its frame. */
    private int regionAt(int row, int col) {
        return layout.inView()
                        .contains(
                                row - layout.first().row(), col - layout.first().col())
                ? board.regionOf(new Square(row, col))
                : board.size();
    }
}
