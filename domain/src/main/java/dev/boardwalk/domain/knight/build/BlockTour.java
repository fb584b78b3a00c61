package dev.boardwalk.domain.knight.build;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.Tour;
import java.util.ArrayList;
import java.util.List;

/**
 * A knight's path or loop on a <em>block</em>, which is one of the small rectangles into which {@link TourBuilder} cuts
 * a large board. It can be copied to any place on the board and <em>spliced</em> in, which means that one move of the
 * larger tour is replaced by a detour through the block.
 */
final class BlockTour {
    private final int[] rows;
    private final int[] cols;
    /** For each square, the directions of the tour's moves there, as bits. */
    private final int[] directions;

    private final List<SplicePoint> splicePoints = new ArrayList<>();

    /**
     * Two squares through which the larger tour can enter and leave the block.
     *
     * @param direction the direction of the block's own move from {@code one} to {@code other}, which the splice
     *     removes; or -1 if the squares are the two ends of a path
     */
    record SplicePoint(Square one, Square other, int direction) {}

    /**
     * Finds the splice points of a tour. A path has only one, which is its two ends. A {@code loop} includes the move
     * from the last square back to the first, and has a splice point at every move whose two squares are both near the
     * same side of the block.
     */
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

    /** Returns the sides of the block that a knight can jump over from this square, as bits. */
    private static int sidesInReach(Square square, Dimensions block) {
        return (square.row() < 2 ? 1 : 0)
                | (square.col() < 2 ? 2 : 0)
                | (square.row() >= block.rows() - 2 ? 4 : 0)
                | (square.col() >= block.cols() - 2 ? 8 : 0);
    }

    List<SplicePoint> splicePoints() {
        return splicePoints;
    }

    /** Writes the block's moves onto the board, with the block's top left square at the index {@code corner}. */
    void copyTo(MoveSet moves, int corner, int boardCols) {
        for (int i = 0; i < rows.length; i++) {
            moves.set(corner + rows[i] * boardCols + cols[i], directions[i]);
        }
    }
}
