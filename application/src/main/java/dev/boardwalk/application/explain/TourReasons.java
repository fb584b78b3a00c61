package dev.boardwalk.application.explain;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.knight.NoTour;

/** The words for why there is no tour. */
public final class TourReasons {
    private TourReasons() {}

    public static Message of(NoTour reason, Dimensions board) {
        if (reason instanceof NoTour.TooNarrow) {
            return Message.of("no-tour.too-narrow", board, board.shortSide());
        }
        if (reason instanceof NoTour.Unreachable unreachable) {
            return Message.of("no-tour.unreachable", unreachable.square());
        }
        if (reason instanceof NoTour.MinorityColour colour) {
            return Message.of("no-tour.minority-colour", board, colour.majority(), colour.minority(), colour.square());
        }
        if (reason instanceof NoTour.InnerLine inner) {
            return Message.of("no-tour.inner-line", inner.square(), lines(inner.rows()));
        }
        return Message.of("no-tour.exhausted", board);
    }

    private static Message lines(boolean rows) {
        return Message.of(rows ? "lines.rows" : "lines.columns");
    }
}
