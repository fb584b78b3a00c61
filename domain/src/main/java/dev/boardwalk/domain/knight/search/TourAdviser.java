package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.KnightGame;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Works out hints by searching for a tour of what is left of a game. */
public final class TourAdviser {
    private TourAdviser() {}

    /** A hint for a game that is not yet won, or none if the budget runs out first. */
    public static Optional<Hint> advise(KnightGame game, Budget budget) {
        List<Square> path = game.path();
        for (int kept = game.moves().size(); kept >= 0; kept--) {
            TourProblem rest =
                    TourProblem.anyTour(game.board()).from(path.get(kept)).without(path.subList(0, kept));
            Outcome<Tour, NoTour> outcome = TourSearch.find(rest, new SplittableRandom(0), budget);
            if (outcome instanceof Outcome.Found<Tour, NoTour> found) {
                return Optional.of(
                        kept < game.moves().size()
                                ? new Hint.TakeBack(game.moves().size() - kept)
                                : new Hint.Play(
                                        Jumps.from(game.knight(), found.value().direction(0)),
                                        game.goodMoves().size() == 1
                                                ? Hint.Reason.ONLY_JUMP
                                                : Hint.Reason.LEADS_TO_TOUR));
            }
            if (outcome instanceof Outcome.GaveUp || budget.isSpent()) {
                break;
            }
        }
        return Optional.empty();
    }
}
