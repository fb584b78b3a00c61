package dev.boardwalk.domain.knight.build;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.Tour;
import java.util.ArrayList;
import java.util.List;

/** A tour of a small block, ready to be copied onto the board. */
final class BlockTour {
    private final int[] rows;
    private final int[] cols;
    private final int[] directions;
    private final List<SplicePoint> splicePoints = new ArrayList<>();

    /**
     * Two squares through which the rest of the tour can enter and leave.
     *
     * @param direction the patch's own move from the one to the other, which makes way; -1 between a path's ends
     */
    record SplicePoint(Square one, Square other, int direction) {}

    /** A {@code loop} includes the move home, and can be opened at any move near the edge of its block. */
    BlockTour(Tour tour, boolean loop) {
        List<Square> squares = new ArrayList<>();
        tour.forEach(squares::add);
        int size = squares.size();
        rows = new int[size];
        cols = new int[size];
        directions = new int[size];
        for (int i = 0; i < size; i++) {
            Square square = squares.get(i);
            Square next = squares.get((i + 1) % size);
            rows[i] = square.row();
            cols[i] = square.col();
            if (i + 1 == size && !loop) {
                splicePoints.add(new SplicePoint(square, next, -1));
                break;
            }
            int direction = Jumps.direction(square, next);
            directions[i] |= 1 << direction;
            directions[(i + 1) % size] |= 1 << Jumps.opposite(direction);
            if (loop && (sidesInReach(square, tour.dimensions()) & sidesInReach(next, tour.dimensions())) != 0) {
                splicePoints.add(new SplicePoint(square, next, direction));
            }
        }
    }

    /** The sides of the block over which a knight can jump from this square, as bits. */
    private static int sidesInReach(Square square, Dimensions block) {
        return (square.row() < 2 ? 1 : 0)
                | (square.col() < 2 ? 2 : 0)
                | (square.row() >= block.rows() - 2 ? 4 : 0)
                | (square.col() >= block.cols() - 2 ? 8 : 0);
    }

    List<SplicePoint> splicePoints() {
        return splicePoints;
    }

    void copyTo(MoveSet moves, int corner, int boardCols) {
        for (int i = 0; i < rows.length; i++) {
            moves.set(corner + rows[i] * boardCols + cols[i], directions[i]);
        }
    }
}
