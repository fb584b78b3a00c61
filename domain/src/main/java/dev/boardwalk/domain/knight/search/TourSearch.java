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
 * Finds a tour of a board of any shape, with or without fixed ends, by local search on a {@link PathCycleCover}. It
 * covers the board with a path and some loops, and merges those components by exchanging moves. If several components
 * remain, it perturbs the cover: it forces in a move between two of them, mends the cover and merges again. The result
 * is usually kept only if it has no more components than before.
 *
 * <p>Each perturbation takes about linear time, but there is no bound on how many are needed. On boards of up to 64
 * squares, {@link ExhaustiveTourSearch} takes turns with the local search, so with enough budget they always end in a
 * tour or a proof that there is none.
 */
public final class TourSearch {
    private static final int PERTURBATIONS_PER_TURN = 256;
    private static final int EXHAUSTIVE_STEPS_PER_TURN = 20_000;
    /** One in this many changes for the worse is kept. Otherwise the search could stay in a local minimum for ever. */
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

    /**
     * Forces in one random move outside the main component, and keeps or undoes the change. Returns the components
     * afterwards.
     */
    private CoverComponents perturb(CoverComponents before) {
        cover.commit();
        int index = before.randomSquareOutsideMain(random);
        int exits = before.exits(index);
        // If no move leads to another component, a move within this one is forced instead. That can reshape the
        // component so that an exchange becomes possible.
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
