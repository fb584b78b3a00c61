package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.list.ListListener;
import dev.boardwalk.application.model.list.ListRange;
import dev.boardwalk.application.model.list.ListResult;
import dev.boardwalk.application.model.puzzle.Analysis;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Outcome;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Finds one solution of N-Queens, or lists them all. */
public interface SolveQueens {

    /** Returns one solution, or why there is none. Without a seed or a strategy, the solution is the same each time. */
    Report solve(Request request);

    /**
     * Asks for one solution of a board.
     *
     * @param strategy the name of the textbook's algorithm to use, such as {@code backtracking}. Without one, the
     *     fastest solver for the board is used
     * @param tuning the values that the user has given that algorithm's parameters
     * @param explain whether the reasoning is wanted too, and whether the solution is the only one
     */
    record Request(
            QueensProblem problem,
            Optional<String> strategy,
            Tuning tuning,
            OptionalLong seed,
            boolean explain,
            Optional<Duration> timeout) {}

    /**
     * The result of looking for a solution.
     *
     * @param effort the work that a named strategy did
     * @param isStuck whether a local search gave up by itself, before its time ran out
     */
    record Report(
            Outcome<Placement, NoSolution> outcome, OptionalLong effort, boolean isStuck, Optional<Analysis> analysis) {
        public static Report of(Outcome<Placement, NoSolution> outcome) {
            return new Report(outcome, OptionalLong.empty(), /* isStuck= */ false, Optional.empty());
        }
    }

    /** Hands the solutions to the listener in dictionary order, each as it is found. */
    ListResult<NoSolution> list(ListRequest request, ListListener<Solution> listener);

    /**
     * Asks for a part of the list of a board.
     *
     * @param distinct whether to keep only the first of each family of turns and mirror images
     */
    record ListRequest(QueensProblem problem, boolean distinct, ListRange range, Optional<Duration> timeout) {}

    /** A solution, and in a distinct list the size of its family. */
    record Solution(Placement placement, OptionalInt family) {}
}
