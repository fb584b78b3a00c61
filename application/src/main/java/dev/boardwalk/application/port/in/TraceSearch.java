package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.trace.Snapshot;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.model.trace.StrategyChoice;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.queens.QueensProblem;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Starts searches to be watched or printed step by step. Steps are made on demand and never stored. */
public interface TraceSearch {

    /** Starts a search for queens. A strategy that cannot take the problem causes a {@link BadInputException}. */
    SteppedSearch<?> queens(QueensProblem problem, StrategyChoice strategy);

    /** Starts the backtracking search for a knight's tour, which tries each square's moves in this order. */
    SteppedSearch<?> knight(Board board, Square start, MoveOrder order);

    /** A random seed for a local search, short enough to be read off the screen and typed again. */
    long newSeed();

    /** Races searches that have taken no step yet. */
    Race race(List<SteppedSearch<?>> searches);

    /**
     * Runs a search until it reaches its goal, finishes or has taken {@code limit} steps, and passes on each step.
     * Returns false if the time ran out first.
     */
    boolean trace(SteppedSearch<?> search, long limit, Optional<Duration> timeout, Consumer<Step> steps);

    /** Several searches that advance by the same {@link SteppedSearch#effort}. Each stops at its first solution. */
    interface Race {
        /** Lets each search spend this much more effort, and returns whether all have ended. */
        boolean run(long effort);

        List<Lane> lanes();
    }

    /** One search of a race at one moment. */
    record Lane(Snapshot<?> snapshot, long effort) {
        public boolean hasWon() {
            return snapshot.solutions() > 0;
        }

        public boolean hasEnded() {
            return hasWon() || snapshot.finished();
        }
    }
}
