package dev.boardwalk.adapter.tui.widget;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.function.Function;

/**
 * Plots the knight's path as a line of Braille dots. A Braille character has two columns of four dots, which makes the
 * line eight times as fine as text. A character has one colour, which is that of the latest jump through it.
 */
final class PathLine {
    private static final int DOTS_ACROSS = 2;
    private static final int DOTS_DOWN = 4;
    private static final int LONGEST_JUMP = 2;
    private static final char BLANK_BRAILLE = '⠀';

    /** Unicode gives each dot one bit of the character's code. This lists the bits by row and column. */
    private static final int[][] BIT_OF_DOT = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

    private final BoardLayout layout;
    private final int[][] dots;
    private final double[][] shares;

    PathLine(Dimensions board, BoardLayout layout, Function<Square, Cell> cells) {
        this.layout = layout;
        dots = new int[layout.height()][layout.width()];
        shares = new double[layout.height()][layout.width()];
        // A jump that ends just out of view can still cross it.
        for (int row = layout.first().row() - LONGEST_JUMP; row < layout.endRow() + LONGEST_JUMP; row++) {
            for (int col = layout.first().col() - LONGEST_JUMP; col < layout.endCol() + LONGEST_JUMP; col++) {
                Square square = new Square(row, col);
                if (board.contains(square)) {
                    cells.apply(square).step().ifPresent(step -> plot(step.from(), square, step.share()));
                }
            }
        }
    }

    private void plot(Square from, Square to, double share) {
        int left = centreX(from);
        int top = centreY(from);
        int across = centreX(to) - left;
        int down = centreY(to) - top;
        int length = Math.max(1, Math.max(Math.abs(across), Math.abs(down)));
        for (int dot = 0; dot <= length; dot++) {
            int x = left + Math.round((float) across * dot / length);
            int y = top + Math.round((float) down * dot / length);
            int column = x / DOTS_ACROSS;
            int line = y / DOTS_DOWN;
            if (x >= 0 && y >= 0 && line < dots.length && column < dots[line].length) {
                dots[line][column] |= BIT_OF_DOT[y % DOTS_DOWN][x % DOTS_ACROSS];
                shares[line][column] = Math.max(shares[line][column], share);
            }
        }
    }

    private int centreX(Square square) {
        return DOTS_ACROSS * layout.x(square.col()) + layout.cellWidth() - 1;
    }

    private int centreY(Square square) {
        // A square of two lines shows no number, so the line can turn in its very middle.
        int belowMiddle = layout.cellHeight() == 2 ? DOTS_DOWN - 1 : DOTS_DOWN / 2;
        return DOTS_DOWN * (layout.y(square.row()) + layout.middle()) + belowMiddle;
    }

    /** Draws the part of the line that crosses a square, on that square's area and background. */
    void draw(Canvas area, Square square, StyleRole background) {
        for (int y = 0; y < area.height(); y++) {
            int line = layout.y(square.row()) + y;
            for (int x = 0; x < area.width(); x++) {
                int column = layout.x(square.col()) + x;
                if (dots[line][column] != 0) {
                    area.write(
                            x,
                            y,
                            Character.toString(BLANK_BRAILLE + dots[line][column]),
                            area.look().pathLine(background, shares[line][column]));
                }
            }
        }
    }
}
