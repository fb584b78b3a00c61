package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.KnightGame;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourHintReason;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Finds hints for the knight's game. It takes back the player's latest jumps, one at a time, until the remaining
 * squares have a tour. The hint is to undo those jumps, or to make that tour's first jump if none had to go.
 */
public final class TourAdviser {
    private TourAdviser() {}

    /** A hint for a game that is not yet won, or none if the budget runs out first. */
    public static Optional<Hint<TourHintReason>> advise(KnightGame game, Budget budget) {
        List<Square> path = game.path();
        for (int kept = game.moves().size(); kept >= 0; kept--) {
            TourProblem rest =
                    TourProblem.anyTour(game.board()).from(path.get(kept)).without(path.subList(0, kept));
            Outcome<Tour, NoTour> outcome = TourSearch.find(rest, new SplittableRandom(0), budget);
            if (outcome instanceof Outcome.Found<Tour, NoTour> found) {
                return Optional.of(
                        kept < game.moves().size()
                                ? new Hint.TakeBack<>(game.moves().size() - kept)
                                : new Hint.Play<>(
                                        Jumps.from(game.knight(), found.value().direction(0)),
                                        game.goodMoves().size() == 1
                                                ? TourHintReason.ONLY_JUMP
                                                : TourHintReason.LEADS_TO_TOUR));
            }
            if (outcome instanceof Outcome.GaveUp || budget.isSpent()) {
                break;
            }
        }
        return Optional.empty();
    }
}
