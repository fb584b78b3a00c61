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

    /** A search by one of {@link #queensStrategies}. */
    SteppedSearch<?> queens(QueensProblem problem, String strategy);

    /** The knight's stack search. */
    SteppedSearch<?> knight(Dimensions board, Square start, MoveOrder order);

    /** The knight's stack search in every order of moves, from one start. */
    Race race(Dimensions board, Square start);

    /** Runs a search to its goal, and hands over its first {@code limit} steps. Returns whether the time sufficed. */
    boolean trace(SteppedSearch<?> search, long limit, Optional<Duration> timeout, Consumer<Step> steps);

    /** Searches that keep pace with each other, push for push, each as far as its first tour. */
    interface Race {
        /** Lets each search push so many squares more, and returns whether all have finished. */
        boolean run(long pushes);

        Map<MoveOrder, Snapshot<KnightStackState>> snapshots();
    }
}
