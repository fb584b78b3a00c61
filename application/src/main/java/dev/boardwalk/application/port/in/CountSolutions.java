package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Counting solutions and tours. A partial count is never reported as a result. */
public interface CountSolutions {
    /** Counts each board in turn, and returns whether all were counted before the time ran out. */
    boolean countQueens(QueensRequest request, Listener listener);

    /** The time limit is for all the boards together. A checkpoint holds one board. */
    record QueensRequest(
            List<QueensProblem> boards,
            boolean distinct,
            OptionalInt threads,
            Optional<String> checkpoint,
            Optional<Duration> timeout) {
        public static QueensRequest of(QueensProblem board, boolean distinct) {
            return new QueensRequest(List.of(board), distinct, OptionalInt.empty(), Optional.empty(), Optional.empty());
        }
    }

    /** Returns whether the count was done before the time ran out. */
    boolean countTours(ToursRequest request, Listener listener);

    /** Directed tours from {@code start} or from every square; or, if {@code closed}, undirected cycles. */
    record ToursRequest(
            Dimensions board,
            Optional<Square> start,
            boolean closed,
            OptionalInt threads,
            Optional<Duration> timeout) {}

    /** Hears how a count goes, on the thread that asked for it. */
    @FunctionalInterface
    interface Listener {
        void counted(Dimensions board, BigInteger count);

        /** Called several times a second. */
        default void progressed(CountProgress progress) {}

        /** Something worth telling that does not stop the count. */
        default void noted(Message note) {}

        /** The count goes on, but the user's work is at risk. */
        default void warned(Message warning) {}
    }
}
