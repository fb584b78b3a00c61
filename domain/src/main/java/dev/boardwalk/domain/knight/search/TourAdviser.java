package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.KnightGame;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourHintReason;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.UnvisitedSquares;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Finds hints for the knight's game. It takes back the player's latest jumps, one at a time, until the remaining
 * squares have a tour. The hint is to undo those jumps. If none had to go, it is the jump with the fewest onward exits
 * among those that lead to a tour, because that is a rule which the player can learn.
 */
public final class TourAdviser {
    private TourAdviser() {}

    /** A hint for a game that is not yet won, or none if the budget runs out first. */
    public static Optional<Hint<TourHintReason>> advise(KnightGame game, Budget budget) {
        int jumps = game.moves().size();
        for (int kept = jumps; kept >= 0; kept--) {
            Outcome<Tour, NoTour> outcome = complete(game.board(), game.path().subList(0, kept + 1), budget);
            if (outcome instanceof Outcome.Found<Tour, NoTour> found) {
                return Optional.of(
                        kept < jumps
                                ? new Hint.TakeBack<>(jumps - kept)
                                : bestJump(
                                        game,
                                        Jumps.from(game.knight(), found.value().direction(0)),
                                        budget));
            }
            if (outcome instanceof Outcome.GaveUp || budget.isSpent()) {
                break;
            }
        }
        return Optional.empty();
    }

    /** The jump {@code proved} is known to lead to a tour, so only those with fewer exits need a search. */
    private static Hint<TourHintReason> bestJump(KnightGame game, Square proved, Budget budget) {
        if (game.goodMoves().size() == 1) {
            return new Hint.Play<>(proved, TourHintReason.ONLY_JUMP);
        }
        UnvisitedSquares unvisited = new UnvisitedSquares(game);
        List<Square> fewestFirst = game.goodMoves().stream()
                .sorted(Comparator.comparingInt(unvisited::exitsFrom))
                .toList();
        Square best = proved;
        for (Square jump : fewestFirst) {
            if (unvisited.exitsFrom(jump) < unvisited.exitsFrom(best)) {
                Outcome<Tour, NoTour> outcome =
                        complete(game.board(), game.place(jump).path(), budget);
                if (outcome instanceof Outcome.GaveUp) {
                    return new Hint.Play<>(proved, TourHintReason.LEADS_TO_TOUR);
                }
                best = outcome.found().isPresent() ? jump : best;
            }
        }
        boolean hasFewest = unvisited.exitsFrom(best) == unvisited.exitsFrom(fewestFirst.get(0));
        return new Hint.Play<>(best, hasFewest ? TourHintReason.FEWEST_EXITS : TourHintReason.FEWER_EXITS_FAIL);
    }

    private static Outcome<Tour, NoTour> complete(Board board, List<Square> path, Budget budget) {
        int last = path.size() - 1;
        TourProblem rest = TourProblem.anyTour(board).from(path.get(last)).without(path.subList(0, last));
        return TourSearch.find(rest, new SplittableRandom(0), budget);
    }
}
