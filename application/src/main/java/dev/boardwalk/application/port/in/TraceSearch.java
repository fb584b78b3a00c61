package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.trace.KnightStackState;
import dev.boardwalk.application.model.trace.Snapshot;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.queens.QueensProblem;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Starts searches to be watched or printed step by step. Steps are made on demand and never stored. */
public interface TraceSearch {
    /** The names of the ways to place queens. The first is the default. */
    List<String> queensStrategies();

    /** Starts a search for queens. The strategy must be one of {@link #queensStrategies}. */
    SteppedSearch<?> queens(QueensProblem problem, String strategy);

    /** Starts the knight's stack search. */
    SteppedSearch<?> knight(Dimensions board, Square start, MoveOrder order);

    /** Starts one stack search for each {@link MoveOrder}, all from the same square, so that they can be compared. */
    Race race(Dimensions board, Square start);

    /**
     * Runs a search until it reaches its goal, finishes or has taken {@code limit} steps, and passes on each step.
     * Returns false if the time ran out first.
     */
    boolean trace(SteppedSearch<?> search, long limit, Optional<Duration> timeout, Consumer<Step> steps);

    /** Several knight's searches that advance by the same number of pushes. Each stops at its first tour. */
    interface Race {
        /** Lets each search push this many more squares, and returns whether all have finished. */
        boolean run(long pushes);

        Map<MoveOrder, Snapshot<KnightStackState>> snapshots();
    }
}
