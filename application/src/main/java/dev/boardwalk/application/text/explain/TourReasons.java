package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.Optional;

/** The words for why there is no tour. */
public final class TourReasons {
    private TourReasons() {}

    public static Message of(NoTour reason, TourProblem problem) {
        Dimensions board = problem.dimensions();
        if (reason instanceof NoTour.TooNarrow) {
            return Message.of("no-tour.too-narrow", board, board.shortSide());
        }
        if (reason instanceof NoTour.MinorityColour colour) {
            String key = problem.board().hasHoles() ? "no-tour.blocked.minority-colour" : "no-tour.minority-colour";
            return Message.of(key, board, colour.majority(), colour.minority(), colour.square());
        }
        if (reason instanceof NoTour.Unbalanced colours) {
            String key = colours.closed() ? "no-tour.closed.colour-count" : "no-tour.colour-count";
            return Message.of(key, colours.majority(), colours.minority());
        }
        if (reason instanceof NoTour.SameColour same) {
            return Message.of("no-tour.same-colour", same.start(), same.end(), same.squares());
        }
        if (reason instanceof NoTour.InnerLine inner) {
            return Message.of("no-tour.inner-line", inner.square(), lines(inner.rows()));
        }
        if (reason instanceof NoTour.FourWide four) {
            return Message.of("no-tour.four-wide", board, lines(four.rows()));
        }
        if (reason instanceof NoTour.BlockedEnd blocked) {
            return Message.of("no-tour.blocked-end", blocked.square());
        }
        if (reason instanceof NoTour.SameSquare same) {
            return Message.of("no-tour.same-square", same.square());
        }
        if (reason instanceof NoTour.EndsApart apart) {
            return Message.of("no-tour.ends-apart", apart.start(), apart.end());
        }
        return ofMoves(reason, board);
    }

    private static Message ofMoves(NoTour reason, Dimensions board) {
        if (reason instanceof NoTour.Unreachable unreachable) {
            return Message.of("no-tour.unreachable", unreachable.square());
        }
        if (reason instanceof NoTour.DeadEnds dead) {
            return Message.of(
                    "no-tour." + dead.squares().size() + ".dead-end",
                    dead.squares().toArray());
        }
        if (reason instanceof NoTour.Disconnected apart) {
            return Message.of("no-tour.disconnected", apart.one(), apart.other());
        }
        if (reason instanceof NoTour.ForcedLoop loop) {
            return Message.of("no-tour.forced-loop", loop.square());
        }
        return Message.of(reason instanceof NoTour.TooFewMoves ? "no-tour.too-few-moves" : "no-tour.exhausted", board);
    }

    /** The reason, and then a start that works if one is known. */
    public static Message withSuggestion(Message reason, Optional<Square> betterStart) {
        return betterStart
                .map(square -> Message.of("two-sentences", reason, Message.of("tour.better-start", square)))
                .orElse(reason);
    }

    private static Message lines(boolean rows) {
        return Message.of(rows ? "lines.rows" : "lines.columns");
    }
}
