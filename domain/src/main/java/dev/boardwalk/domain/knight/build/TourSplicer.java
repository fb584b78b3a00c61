package dev.boardwalk.domain.knight.build;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.Tour;

/**
 * Holds the knight's tour that {@link TourBuilder} is building, and extends it by one small block of the board after
 * another. A <em>splice</em> replaces one move of the tour by a detour through the block's own tour, so the tour's two
 * ends never change.
 */
final class TourSplicer {
    private final Dimensions board;
    private final MoveSet moves;

    TourSplicer(Dimensions board, BlockTour startBlock, int top, int left) {
        this.board = board;
        moves = new MoveSet(board);
        startBlock.copyTo(moves, top * board.cols() + left, board.cols());
    }

    /**
     * Looks for a move a-b of the tour and a splice point c, d of the block, such that a-c and b-d are knight moves. It
     * then replaces a-b by a detour from a to c, through the whole block to d, and on to b. Returns false, with nothing
     * changed, if there is no such move.
     */
    boolean splice(BlockTour blockTour, int top, int left) {
        for (BlockTour.SplicePoint point : blockTour.splicePoints()) {
            for (int out = 0; out < Jumps.COUNT; out++) {
                // The square a is a jump from c in the direction "out".
                int row = top + point.one().row() + Jumps.down(out);
                int col = left + point.one().col() + Jumps.right(out);
                int index = row * board.cols() + col;
                for (int rest = board.contains(row, col) ? moves.at(index) : 0; rest != 0; rest &= rest - 1) {
                    int move = Integer.numberOfTrailingZeros(rest);
                    // The square b is one move of the tour from a. It must be a jump from d.
                    int in = Jumps.direction(
                            top + point.other().row() - row - Jumps.down(move),
                            left + point.other().col() - col - Jumps.right(move));
                    if (in >= 0) {
                        blockTour.copyTo(moves, top * board.cols() + left, board.cols());
                        if (point.direction() >= 0) {
                            moves.toggle(moves.target(index, Jumps.opposite(out)), point.direction());
                        }
                        moves.toggle(index, move);
                        moves.toggle(index, Jumps.opposite(out));
                        moves.toggle(moves.target(index, move), in);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    Tour walk(Square start) {
        return moves.walk(start, (int) board.area());
    }
}
