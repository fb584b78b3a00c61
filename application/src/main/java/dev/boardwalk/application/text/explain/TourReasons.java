package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.Optional;

/** Turns a proof that there is no knight's tour into a code for scripts and a message for people. */
public final class TourReasons {
    private TourReasons() {}

    public static Reason of(NoTour reason, TourProblem problem) {
        Dimensions board = problem.dimensions();
        if (reason instanceof NoTour.TooNarrow) {
            return Reason.of("too-narrow", "no-tour.too-narrow", board, board.shortSide());
        }
        if (reason instanceof NoTour.MinorityColour colour) {
            String key = problem.board().hasHoles() ? "no-tour.blocked.minority-colour" : "no-tour.minority-colour";
            return Reason.of("minority-colour", key, board, colour.majority(), colour.minority(), colour.square());
        }
        if (reason instanceof NoTour.Unbalanced colours) {
            String key = colours.closed() ? "no-tour.closed.colour-count" : "no-tour.colour-count";
            return Reason.of("colour-count", key, colours.majority(), colours.minority());
        }
        if (reason instanceof NoTour.SameColour same) {
            return Reason.of("same-colour", "no-tour.same-colour", same.start(), same.end(), same.squares());
        }
        if (reason instanceof NoTour.InnerLine inner) {
            return Reason.of("inner-line", "no-tour.inner-line", inner.square(), lines(inner.rows()));
        }
        if (reason instanceof NoTour.FourWide four) {
            return Reason.of("four-wide", "no-tour.four-wide", board, lines(four.rows()));
        }

        if (reason instanceof NoTour.BlockedEnd blocked) {
            return Reason.of("blocked-end", "no-tour.blocked-end", blocked.square());
        }
        if (reason instanceof NoTour.SameSquare same) {
            return Reason.of("same-square", "no-tour.same-square", same.square());
        }
        if (reason instanceof NoTour.EndsApart apart) {
            return Reason.of("ends-apart", "no-tour.ends-apart", apart.start(), apart.end());
        }
        return ofMoveShortage(reason, board);
    }

    private static Reason ofMoveShortage(NoTour reason, Dimensions board) {
        if (reason instanceof NoTour.Unreachable unreachable) {
            return Reason.of("unreachable", "no-tour.unreachable", unreachable.square());
        }
        if (reason instanceof NoTour.DeadEnds dead) {
            return Reason.of(
                    "dead-end",
                    "no-tour." + dead.squares().size() + ".dead-end",
                    dead.squares().toArray());
        }
        if (reason instanceof NoTour.Disconnected apart) {
            return Reason.of("disconnected", "no-tour.disconnected", apart.one(), apart.other());
        }
        if (reason instanceof NoTour.ForcedLoop loop) {
            return Reason.of("forced-loop", "no-tour.forced-loop", loop.square());
        }
        // These two only explain what a search through every path would find, so they share its code.
        if (reason instanceof NoTour.ForcedPath path) {
            return Reason.of("exhausted", "no-tour.forced-path", path.square());
        }
        if (reason instanceof NoTour.OuterLines four) {
            return Reason.of("exhausted", "no-tour.outer-lines", lines(four.rows()), four.outer(), four.inner());
        }
        return reason instanceof NoTour.TooFewMoves
                ? Reason.of("too-few-moves", "no-tour.too-few-moves", board)
                : Reason.of("exhausted", "no-tour.exhausted", board);
    }

    /** The reason, followed by a start that has a tour if one is known. */
    public static Message withSuggestion(Message reason, Optional<Square> betterStart) {
        return betterStart
                .map(square -> Message.of("two-sentences", reason, Message.of("tour.better-start", square)))
                .orElse(reason);
    }

    private static Message lines(boolean rows) {
        return Message.of(rows ? "lines.rows" : "lines.columns");
    }
}
