package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.game.HintFinder;
import dev.boardwalk.domain.game.Marks;
import dev.boardwalk.domain.knight.KnightBoard;
import dev.boardwalk.domain.knight.TourHintReason;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.UnvisitedSquares;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Gives the hints of the knight's game. Of the jumps that lead to a tour, it names the one with the fewest onward exits,
 * because that is a rule which the player can learn.
 */
public final class TourAdviser extends HintFinder<TourHintReason> {
    private final KnightBoard board;

    public TourAdviser(KnightBoard board) {
        this.board = board;
    }

    /** Returns the rest of a tour, from the knight's next square on. */
    @Override
    protected Outcome<List<Square>, ?> complete(Marks marks, Budget budget) {
        return restOfTour(pathOf(marks), budget);
    }

    private Outcome<List<Square>, ?> restOfTour(List<Square> path, Budget budget) {
        TourProblem rest = TourProblem.anyTour(board.shape())
                .from(KnightBoard.knightOf(path))
                .without(path.subList(0, path.size() - 1));
        return TourSearch.find(rest, new SplittableRandom(0), budget)
                .map(tour ->
                        StreamSupport.stream(tour.spliterator(), false).skip(1).toList());
    }

    /** One jump is known to lead to a tour, so only those with fewer exits need a search. */
    @Override
    protected Hint.Play<TourHintReason> nextStep(Marks marks, List<Square> rest, Budget budget) {
        Square proved = rest.get(0);
        List<Square> path = pathOf(marks);
        UnvisitedSquares unvisited = new UnvisitedSquares(board, path);
        List<Square> fewestFirst = board.goodMoves(path).stream()
                .sorted(Comparator.comparingInt(unvisited::exitsFrom))
                .toList();
        if (fewestFirst.size() == 1) {
            return new Hint.Play<>(proved, TourHintReason.ONLY_JUMP);
        }
        Square best = proved;
        for (Square jump : fewestFirst) {
            if (unvisited.exitsFrom(jump) < unvisited.exitsFrom(best)) {
                Outcome<List<Square>, ?> outcome =
                        restOfTour(Stream.concat(path.stream(), Stream.of(jump)).toList(), budget);
                if (outcome instanceof Outcome.GaveUp) {
                    return new Hint.Play<>(proved, TourHintReason.LEADS_TO_TOUR);
                }
                best = outcome.found().isPresent() ? jump : best;
            }
        }
        boolean hasFewest = unvisited.exitsFrom(best) == unvisited.exitsFrom(fewestFirst.get(0));
        return new Hint.Play<>(best, hasFewest ? TourHintReason.FEWEST_EXITS : TourHintReason.FEWER_EXITS_FAIL);
    }

    private List<Square> pathOf(Marks marks) {
        return Stream.concat(Stream.of(board.start()), marks.pieces().stream()).toList();
    }
}
