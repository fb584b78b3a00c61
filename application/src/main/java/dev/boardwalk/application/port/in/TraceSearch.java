package dev.boardwalk.application.port.in;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.queens.Conflict;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.QueensTree;
import dev.boardwalk.domain.search.BacktrackingStepper;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;

/** Watching the textbook searches. Steps are made on demand and never stored. */
public interface TraceSearch {
    Search queens(QueensProblem problem);

    Search knight(Dimensions board, Square start, MoveOrder order);

    /** The three orders of the knight's moves, from one start. */
    Race race(Dimensions board, Square start);

    /** Hands over up to {@code limit} steps, a knight's as far as its first tour. Returns whether the time sufficed. */
    boolean trace(Search search, long limit, Optional<Duration> timeout, Consumer<Step> steps);

    /** A search under way, for one thread at a time. */
    interface Search {
        /** Takes up to so many steps, and returns early, with true, after one of a kind in {@code until}. */
        boolean forward(long steps, Set<BacktrackingStepper.Action> until);

        /** Takes back up to so many steps. */
        void back(long steps);

        /** The last step, unless none has been taken. */
        Optional<Step> last();

        boolean isFinished();

        Scene scene();
    }

    /** Searches that keep pace with each other, push for push, each as far as its first tour. */
    interface Race {
        /** Returns whether all have finished. */
        boolean run(long pushes);

        Map<MoveOrder, Scene> scenes();
    }

    /**
     * One step.
     *
     * @param depth the pieces on the board afterwards
     * @param attack why a queen was rejected, if another attacks it
     */
    record Step(
            long number,
            BacktrackingStepper.Action action,
            Square square,
            int depth,
            Message why,
            Optional<Conflict> attack) {}

    /**
     * A search at one moment.
     *
     * @param flags for queens
     * @param candidates for the knight: the moves from the top of the stack, in the order in which they are tried
     */
    record Scene(
            Optional<Step> last,
            boolean finished,
            Counters counters,
            List<Frame> stack,
            Optional<QueensTree.Flags> flags,
            List<Candidate> candidates) {}

    record Counters(long placed, long rejected, long backtracks, long found) {}

    /** A piece on the board, and how many have been tried of its row's columns, or of the knight's moves from it. */
    record Frame(Square square, int tried, int choices) {}

    /** A knight's move, with its target's weight if the order has weights. */
    record Candidate(Square square, OptionalInt weight, boolean visited, boolean tried) {}
}
