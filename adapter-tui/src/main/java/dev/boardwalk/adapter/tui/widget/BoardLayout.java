package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.TerminalSize;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Optional;

/**
 * Works out where a board's squares lie on the screen. They are as large as the room allows, and the board scrolls if
 * even the smallest do not fit.
 *
 * <p>A square two lines high has no middle line for its piece. It is therefore drawn as one whole line, with half a
 * line above and half below. A line that two squares share in this way is a <em>seam</em>.
 *
 * @param margin the width of the row labels; 0 for a board without axes
 * @param border 1 if lines are drawn between the squares, and otherwise 0. A square's size then includes the line on its
 *     left and the one under it
 * @param first the top left square in view
 * @param inView how many rows and columns are in view
 */
record BoardLayout(
        int margin, int cellWidth, int cellHeight, boolean seams, int border, Square first, Dimensions inView) {
    private static final int MAX_CELL_HEIGHT = 7;

    /**
     * Lays the board out with {@code focus} in view, scrolling as little as possible from {@code first}.
     *
     * @param forLine whether the knight's path is drawn as a line. That needs squares of two lines to be clear, even if
     *     they are narrow. It also rules out seams, whose characters have no colour to spare
     */
    static BoardLayout fit(
            Dimensions board,
            Canvas room,
            int minCellWidth,
            boolean forLine,
            boolean axes,
            Square first,
            Square focus) {
        int margin = margin(board, axes);
        // The last column and line are kept for the arrows that show where the board goes on.
        int width = room.width() - margin - 1;
        int height = room.height() - 1;
        for (int tall = MAX_CELL_HEIGHT; tall >= 1; tall--) {
            boolean seams = tall == 2 && room.look().hasHalfBlocks() && !forLine;
            int wide = Math.max(minCellWidth, tall == 2 && forLine ? Math.min(5, width / board.cols()) : 2 * tall + 1);
            if ((long) wide * board.cols() <= width && (long) tall * board.rows() + (seams ? 1 : 0) <= height) {
                return new BoardLayout(margin, wide, tall, seams, 0, new Square(0, 0), board);
            }
        }
        return scrolled(board, room, margin, new TerminalSize(minCellWidth, forLine ? 2 : 1), 0, first, focus);
    }

    /**
     * Works like {@link #fit}, for a board with lines between its squares. If those cannot have lines of text to
     * themselves, a square is one line high and its lower line is an underline.
     */
    static BoardLayout fitWithBorders(Dimensions board, Canvas room, boolean axes, Square first, Square focus) {
        int margin = margin(board, axes);
        int width = room.width() - margin - 1;
        for (int tall = MAX_CELL_HEIGHT; tall >= 1; tall--) {
            int wide = Math.max(4, 2 * tall);
            if (wide * board.cols() <= width && tall * board.rows() <= room.height() - 2) {
                return new BoardLayout(margin, wide, tall, /* seams= */ false, 1, new Square(0, 0), board);
            }
        }
        return scrolled(board, room, margin, new TerminalSize(4 * board.cols() <= width ? 4 : 3, 1), 1, first, focus);
    }

    private static int margin(Dimensions board, boolean axes) {
        return axes ? Integer.toString(board.rows()).length() + 1 : 0;
    }

    private static BoardLayout scrolled(
            Dimensions board, Canvas room, int margin, TerminalSize cell, int border, Square first, Square focus) {
        int rows = Math.max(1, Math.min(board.rows(), (room.height() - 2 - border) / cell.getRows()));
        int cols = Math.max(1, Math.min(board.cols(), (room.width() - margin - 1) / cell.getColumns()));
        Square corner = new Square(
                scroll(first.row(), focus.row(), rows, board.rows()),
                scroll(first.col(), focus.col(), cols, board.cols()));
        return new BoardLayout(
                margin, cell.getColumns(), cell.getRows(), false, border, corner, new Dimensions(rows, cols));
    }

    private static int scroll(int first, int focus, int inView, int total) {
        return Math.min(Math.max(Math.min(first, focus), focus - inView + 1), total - inView);
    }

    /** The row after the last one in view. */
    int endRow() {
        return first.row() + inView.rows();
    }

    int endCol() {
        return first.col() + inView.cols();
    }

    int width() {
        return margin + inView.cols() * cellWidth + 1;
    }

    int height() {
        return 1 + border + inView.rows() * cellHeight + (seams ? 1 : 0);
    }

    int x(int col) {
        return margin + (col - first.col()) * cellWidth;
    }

    int y(int row) {
        return 1 + border + (row - first.row()) * cellHeight;
    }

    /** Returns which line of a square holds its piece. */
    int middle() {
        return seams ? cellHeight / 2 : (cellHeight - 1) / 2;
    }

    /** Returns the square at a position. A seam belongs to two squares, so it counts for neither. */
    Optional<Square> squareAt(int x, int y) {
        int row = Math.floorDiv(y - 1 - border, cellHeight);
        int col = Math.floorDiv(x - margin, cellWidth);
        boolean onSeam = seams && (y - 1) % cellHeight == 0;
        return inView.contains(row, col) && !onSeam
                ? Optional.of(new Square(first.row() + row, first.col() + col))
                : Optional.empty();
    }
}
