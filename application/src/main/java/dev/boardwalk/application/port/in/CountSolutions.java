package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.model.count.CountResources;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Counts the solutions of N-Queens and the knight's tours of a board. A partial count is never reported as a result.
 */
public interface CountSolutions {
    /** Counts each board in turn, and returns whether all were counted before the time ran out. */
    boolean countQueens(QueensRequest request, Listener listener);

    /**
     * Asks for the number of solutions of each board.
     *
     * @param distinct whether rotations and mirror images of a solution count as one
     * @param checkpoint the name of the checkpoint to resume from and save to, which can hold only one board's count
     * @param timeout the time limit for all the boards together
     */
    record QueensRequest(
            List<QueensProblem> boards,
            boolean distinct,
            CountResources resources,
            Optional<String> checkpoint,
            Optional<Duration> timeout) {
        public static QueensRequest of(QueensProblem board, boolean distinct) {
            return new QueensRequest(List.of(board), distinct, CountResources.ANY, Optional.empty(), Optional.empty());
        }
    }

    /** Returns whether the count was done before the time ran out. */
    boolean countTours(ToursRequest request, Listener listener);

    /**
     * Asks for the number of tours from {@code start}, or from every square if that is empty. A tour and its reverse
     * count as two. With {@code closed}, each loop counts once, whatever its start and direction.
     *
     * @param scratch the name of the folder for states that do not fit in memory, from which a stopped count goes on
     */
    record ToursRequest(
            Board board,
            Optional<Square> start,
            boolean closed,
            OptionalInt threads,
            Optional<String> scratch,
            Optional<Duration> timeout) {}

    /** Receives a count's progress and results, on the thread that asked for the count. */
    @FunctionalInterface
    interface Listener {
        void counted(Dimensions board, BigInteger count);

        /** Called several times a second. */
        default void progressed(CountProgress progress) {}

        /** Receives a remark that needs no action, such as that the count resumes from a checkpoint. */
        default void noted(Message note) {}

        /** Receives advice for someone who is waiting for the count, and which a script's log can do without. */
        default void advised(Message advice) {}

        /** Receives a warning that work could be lost, as when the checkpoint cannot be saved. The count goes on. */
        default void warned(Message warning) {}
    }
}
