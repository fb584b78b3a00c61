package dev.boardwalk.domain.knight.build;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.Tour;

/** One tour that grows, as patch after patch is spliced into it. Its ends never move. */
final class TourSplicer {
    private final Dimensions board;
    private final MoveSet moves;

    TourSplicer(Dimensions board, BlockTour startBlock, int top, int left) {
        this.board = board;
        moves = new MoveSet(board);
        startBlock.copyTo(moves, top * board.cols() + left, board.cols());
    }

    /**
     * Finds a move of the tour whose two squares each lie a jump from one side of an opening, and replaces it by a
     * detour through the whole patch. Returns false, with nothing changed, if there is no such move.
     */
    boolean splice(BlockTour blockTour, int top, int left) {
        for (BlockTour.SplicePoint point : blockTour.splicePoints()) {
            for (int out = 0; out < Jumps.COUNT; out++) {
                int row = top + point.one().row() + Jumps.down(out);
                int col = left + point.one().col() + Jumps.right(out);
                int index = row * board.cols() + col;
                for (int rest = board.contains(row, col) ? moves.at(index) : 0; rest != 0; rest &= rest - 1) {
                    int move = Integer.numberOfTrailingZeros(rest);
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
