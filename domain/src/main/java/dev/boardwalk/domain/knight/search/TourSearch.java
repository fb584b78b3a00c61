package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Finds a tour of any shape. It covers the board with a path and loops, and joins those by exchanging moves. Where no
 * exchange is to be had, it forces a move between two strands, mends the cover, and keeps the result unless it has more
 * strands. Small boards get a complete search in turns with that, so they always end in a tour or a proof.
 */
public final class TourSearch {
    private static final int PERTURBATIONS_PER_TURN = 256;
    private static final int EXHAUSTIVE_STEPS_PER_TURN = 20_000;
    /** One in so many changes for the worse is kept, or the search could sit in a dead end for ever. */
    private static final int ACCEPT_WORSE_ONE_IN = 16;

    private final KnightGraph graph;
    private final RandomGenerator random;
    private final PathCycleCover cover;

    private TourSearch(KnightGraph graph, RandomGenerator random) {
        this.graph = graph;
        this.random = random;
        cover = new PathCycleCover(graph, random);
    }

    public static Outcome<Tour, NoTour> find(TourProblem problem, RandomGenerator random, Budget budget) {
        if (problem.start().isEmpty() && problem.end().isPresent()) {
            return find(problem.reversed(), random, budget).map(Tour::reversed);
        }
        KnightGraph graph = new KnightGraph(problem);
        Optional<NoTour> obstacle = new NoTourProofs(graph).find();
        return obstacle.isPresent()
                ? new Outcome.Impossible<>(obstacle.get())
                : new TourSearch(graph, random).run(budget);
    }

    private Outcome<Tour, NoTour> run(Budget budget) {
        return switch (cover.fill(budget)) {
            case FULL -> mergeComponents(budget);
            case IMPOSSIBLE -> new Outcome.Impossible<>(new NoTour.TooFewMoves());
            case GAVE_UP -> new Outcome.GaveUp<>();
        };
    }

    private Outcome<Tour, NoTour> mergeComponents(Budget budget) {
        Optional<ExhaustiveTourSearch> exhaustive = graph.squares().length <= ExhaustiveTourSearch.MOST_SQUARES
                ? Optional.of(new ExhaustiveTourSearch(graph))
                : Optional.empty();
        CoverComponents components = new CoverComponents(graph, cover);
        for (long perturbations = 1; components.count() > 1; perturbations++) {
            if (budget.isSpent()) {
                return new Outcome.GaveUp<>();
            }
            if (perturbations % PERTURBATIONS_PER_TURN == 0 && exhaustive.isPresent()) {
                Outcome<Tour, NoTour> outcome = exhaustive.get().run(EXHAUSTIVE_STEPS_PER_TURN);
                if (!(outcome instanceof Outcome.GaveUp)) {
                    return outcome;
                }
            }
            components = perturb(components);
        }
        return new Outcome.Found<>(cover.chosen().walk(firstSquare(), graph.squares().length));
    }

    private CoverComponents perturb(CoverComponents before) {
        cover.commit();
        int index = before.randomSquareOutsideMain(random);
        int exits = before.exits(index);
        // Changing a strand within itself now and then opens ways out that it did not have.
        int choices =
                exits != 0 ? exits : graph.moves().at(index) & ~cover.chosen().at(index);
        if (choices != 0 && cover.force(index, cover.randomDirection(choices))) {
            CoverComponents after = new CoverComponents(graph, cover);
            if (after.count() <= before.count() || random.nextInt(ACCEPT_WORSE_ONE_IN) == 0) {
                return after;
            }
        }
        cover.rollBack();
        return before;
    }

    private Square firstSquare() {
        return graph.problem().start().orElseGet(() -> {
            int[] starts = Arrays.stream(graph.squares())
                    .filter(index -> graph.isLoop() || cover.chosen().degree(index) < 2)
                    .toArray();
            return graph.dimensions().squareAt(starts[random.nextInt(starts.length)]);
        });
    }
}
