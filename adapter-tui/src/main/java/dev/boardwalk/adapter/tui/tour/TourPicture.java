package dev.boardwalk.adapter.tui.tour;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Tour;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Shows a finished knight's tour in two ways: as a numbered line on the board, and as a list of squares that scrolls with
 * the cursor.
 */
final class TourPicture {
    private final SquareNotation notation;
    private final int[] steps;
    private final boolean closed;
    private final List<Square> path = new ArrayList<>();

    TourPicture(Tour tour, SquareNotation notation) {
        this.notation = notation;
        steps = tour.stepNumbers();
        closed = tour.isClosed();
        tour.forEach(path::add);
    }

    Cell cell(Square square) {
        int step = stepOn(square);
        Square before = path.get(step > 1 ? step - 2 : closed ? path.size() - 1 : 0);
        Cell cell = Cell.of(step).reachedFrom(before, step == 1 ? 1 : (double) step / path.size());
        if (step == 1 || step == path.size()) {
            return cell.withHighlight(step == 1 ? StyleRole.GOOD_SQUARE : StyleRole.WARNING_SQUARE)
                    .withBrackets("()");
        }
        return cell;
    }

    /** Returns what a square shows during a replay, when the knight has come as far as {@code knight}. */
    Cell cellDuringReplay(Square knight, Square square) {
        return stepOn(square) <= stepOn(knight) ? CommonCells.stepOf(path, stepOn(square), stepOn(knight)) : Cell.EMPTY;
    }

    int length() {
        return path.size();
    }

    /** Returns the square of a step. Steps count from 0 here. */
    Square square(int step) {
        return path.get(step);
    }

    /** Returns the square that many moves further along the tour, or back if negative. It stops at either end. */
    Square along(Square square, int moves) {
        return path.get(Math.max(0, Math.min(path.size() - 1, stepOn(square) - 1 + moves)));
    }

    void drawPath(Canvas panel, Square cursor, Consumer<Square> onClick) {
        Dimensions board = notation.dimensions();
        int width = 1
                + Math.max(
                        notation.name(new Square(board.rows() - 1, board.cols() - 1))
                                .length(),
                        notation.name(new Square(0, board.cols() - 1)).length());
        int perLine = Math.max(1, (panel.width() + 1) / width);
        int current = stepOn(cursor) - 1;
        int lines = (path.size() + perLine - 1) / perLine;
        // The list scrolls so that the cursor's line is in the middle, but never past its own ends.
        int first = Math.max(0, Math.min(current / perLine - panel.height() / 2, lines - panel.height())) * perLine;
        for (int step = first; step < Math.min(path.size(), first + perLine * panel.height()); step++) {
            int place = step - first;
            Square square = path.get(step);
            panel.button(
                    place % perLine * width,
                    place / perLine,
                    notation.name(square),
                    step == current ? StyleRole.SELECTED : StyleRole.TEXT,
                    () -> onClick.accept(square));
        }
    }

    private int stepOn(Square square) {
        return steps[notation.dimensions().indexOf(square)];
    }
}
