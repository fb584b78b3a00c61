package dev.boardwalk.domain.knight.build;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.Tour;

/** One tour that grows, as patch after patch is spliced into it. Its ends never move. */
final class Weave {
    private final Dimensions board;
    private final MoveSet links;

    Weave(Dimensions board, Patch root, int top, int left) {
        this.board = board;
        links = new MoveSet(board);
        root.copyTo(links, top * board.cols() + left, board.cols());
    }

    /**
     * Finds a move of the tour whose two squares each lie a jump from one side of an opening, and replaces it by a
     * detour through the whole patch. Returns false, with nothing changed, if there is no such move.
     */
    boolean splice(Patch patch, int top, int left) {
        for (Patch.Opening opening : patch.openings()) {
            for (int out = 0; out < Jumps.COUNT; out++) {
                int row = top + opening.one().row() + Jumps.down(out);
                int col = left + opening.one().col() + Jumps.right(out);
                int index = row * board.cols() + col;
                for (int rest = board.contains(row, col) ? links.at(index) : 0; rest != 0; rest &= rest - 1) {
                    int move = Integer.numberOfTrailingZeros(rest);
                    int in = Jumps.direction(
                            top + opening.other().row() - row - Jumps.down(move),
                            left + opening.other().col() - col - Jumps.right(move));
                    if (in >= 0) {
                        patch.copyTo(links, top * board.cols() + left, board.cols());
                        if (opening.direction() >= 0) {
                            links.toggle(links.target(index, Jumps.opposite(out)), opening.direction());
                        }
                        links.toggle(index, move);
                        links.toggle(index, Jumps.opposite(out));
                        links.toggle(links.target(index, move), in);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    Tour walk(Square start) {
        return links.walk(start, (int) board.area());
    }
}
