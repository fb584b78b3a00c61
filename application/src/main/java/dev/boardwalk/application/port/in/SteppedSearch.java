package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.trace.Snapshot;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.domain.search.StepKind;
import java.util.Optional;
import java.util.Set;

/**
 * Any search, systematic or local, that is run a step at a time in both directions. Only one thread may use it at a time.
 *
 * @param <S> what it has to show. The full-screen UI needs one display for each such class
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

    /** Whether the search is after one solution only, so that running it ends there although it could go on. */
    boolean wantsOneSolution();

    /** An immutable copy of what the search has to show. */
    S state();

    /** Takes up to so many steps. It returns early, with true, after a step of a kind in {@code until}. */
    default boolean forward(long steps, Set<StepKind> until) {
        for (long step = 0; step < steps && !isFinished(); step++) {
            if (until.contains(stepForward())) {
                return true;
            }
        }
        return false;
    }

    /** Takes back up to so many steps. */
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
