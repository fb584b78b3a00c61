package dev.boardwalk.application.model.trace;

import dev.boardwalk.domain.search.StepKind;
import java.util.Optional;
import java.util.Set;

/**
 * A search that can be run one step at a time, forwards and backwards, so that a user can watch it. It may be a
 * backtracking search or a local one. Only one thread may use it at a time.
 *
 * @param <S> the state that it offers for display. The full-screen UI needs one display for each such class
 */
public interface SteppedSearch<S> {
    /** Takes one step of a search that is not finished. */
    StepKind stepForward();

    /** Takes back the last step, of which there must be one. */
    void stepBack();

    long stepsTaken();

    /** The last step, of which there must be one. */
    Step lastStep();

    boolean isFinished();

    long solutionsFound();

    /** The work done so far, by which searches are raced: pieces placed, or moves, or generations. */
    long effort();

    /** Whether the board holds a solution, which the next step may only now report. */
    boolean holdsSolution();

    /** Whether an ordinary run ends at the first solution, although the search could go on. */
    boolean wantsOneSolution();

    /** Returns an immutable copy of the search's state, for display. */
    S state();

    /** Takes at most this many steps. It stops early and returns true after a step whose kind is in {@code until}. */
    default boolean forward(long steps, Set<StepKind> until) {
        for (long step = 0; step < steps && !isFinished(); step++) {
            if (until.contains(stepForward())) {
                return true;
            }
        }
        return false;
    }

    /** Takes back at most this many steps. */
    default void back(long steps) {
        for (long step = 0; step < steps && stepsTaken() > 0; step++) {
            stepBack();
        }
    }

    /** The kinds of step at which an ordinary run of this search ends. */
    default Set<StepKind> goal() {
        return wantsOneSolution() ? Set.of(StepKind.FOUND) : Set.of();
    }

    default Snapshot<S> snapshot() {
        return new Snapshot<>(
                stepsTaken() == 0 ? Optional.empty() : Optional.of(lastStep()),
                isFinished(),
                solutionsFound(),
                state());
    }
}
