package dev.boardwalk.application.count;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;

/** Refuses to count the knight's tours of a board that is too wide, or too long for its width. */
final class TourCountLimits {
    /** The longest side allowed, indexed by the shorter side. Most boards without a tour are answered by a proof first. */
    private static final int[] LONGEST_CLOSED = {0, 0, 10_000, 10_000, 2_000, 1_000, 200, 20, 9};

    private static final int[] LONGEST_OPEN = {0, 10_000, 10_000, 10_000, 2_000, 200, 30, 10, 8};

    private TourCountLimits() {}

    static void check(Dimensions board, boolean closed) {
        int[] longest = closed ? LONGEST_CLOSED : LONGEST_OPEN;
        Message kind = Message.of(closed ? "tours.closed" : "tours.all");
        int width = board.shortSide();
        if (width >= longest.length) {
            throw new BadInputException("limit.tour-count-width", board, kind, longest.length - 1);
        }
        if (board.longSide() > longest[width]) {
            throw new BadInputException("limit.tour-count-length", board, kind, width, longest[width]);
        }
    }
}
