package dev.boardwalk.domain.game;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * Finds the hint in any game. It takes back the player's marks, from the last, until the board can be completed. If some
 * had to go, the first of them is the mistake. Otherwise a subclass, which knows the game, chooses the next step.
 *
 * @param <R> the type of the game's reasons for a step
 */
public abstract class HintFinder<R> {
    /** Finds the pieces that finish the board without contradicting the marks, or proves that there are none. */
    protected abstract Outcome<List<Square>, ?> complete(Marks marks, Budget budget);

    /** Chooses a step that keeps the game winnable. {@code completion} is what {@link #complete} found for the marks. */
    protected abstract Hint.Play<R> nextStep(Marks marks, List<Square> completion, Budget budget);

    /** The hint for a game that is not yet won, or none if the budget runs out first or the board has no solution. */
    public final Optional<Hint<R>> find(Marks marks, Budget budget) {
        List<Square> marked = marks.squares();
        for (int kept = marked.size(); kept >= 0; kept--) {
            Outcome<List<Square>, ?> outcome = complete(marks.first(kept), budget);
            Optional<List<Square>> completion = outcome.found();
            if (completion.isPresent()) {
                return Optional.of(
                        kept < marked.size()
                                ? new Hint.Mistake<>(marked.get(kept), marked.size() - kept)
                                : nextStep(marks, completion.get(), budget));
            }
            if (outcome instanceof Outcome.GaveUp || budget.isSpent()) {
                break;
            }
        }
        return Optional.empty();
    }
}
