package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.count.TourSweep;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Finds a tour of a board of any shape, with or without fixed ends, by local search on a {@link PathCycleCover}. It
 * covers the board with a path and some loops, and merges those components by exchanging moves. If several components
 * remain, it perturbs the cover: it forces in a move between two of them, mends the cover and merges again. The result
 * is usually kept only if it has no more components than before.
 *
 * <p>Each perturbation takes about linear time, but there is no bound on how many are needed. So two exact methods take
 * turns with the local search: {@link ExhaustiveTourSearch} on boards of up to 64 squares, and {@link TourSweep} on
 * narrow or thin ones. With enough budget, such boards always end in a tour or a proof that there is none.
 */
public final class TourSearch {
    private static final int PERTURBATIONS_PER_TURN = 256;
    private static final int EXHAUSTIVE_STEPS_PER_TURN = 20_000;

    /** A perturbation takes longer on a larger board, so a turn also ends when it has looked at this many squares. */
    private static final int SQUARES_PER_TURN = 200_000;

    private static final int SWEEP_EFFORT_PER_TURN = 200_000;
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
        NoTourProofs proofs = new NoTourProofs(graph);
        Optional<NoTour> obstacle = proofs.find();
        return obstacle.isPresent()
                ? new Outcome.Impossible<>(obstacle.get())
                : new TourSearch(graph, random).run(proofs, budget);
    }

    private Outcome<Tour, NoTour> run(NoTourProofs proofs, Budget budget) {
        return switch (cover.fill(budget)) {
            case FULL ->
                proofs.findRemaining()
                        .<Outcome<Tour, NoTour>>map(Outcome.Impossible::new)
                        .orElseGet(() -> mergeComponents(budget));
            case IMPOSSIBLE -> new Outcome.Impossible<>(new NoTour.TooFewMoves());
            case GAVE_UP -> new Outcome.GaveUp<>();
        };
    }

    private Outcome<Tour, NoTour> mergeComponents(Budget budget) {
        int perturbationsPerTurn = Math.min(PERTURBATIONS_PER_TURN, 1 + SQUARES_PER_TURN / graph.squares().length);
        List<Supplier<Outcome<Tour, NoTour>>> exactMethods = List.of();
        CoverComponents components = new CoverComponents(graph, cover);
        for (long perturbations = 1; components.count() > 1; perturbations++) {
            if (budget.isSpent()) {
                return new Outcome.GaveUp<>();
            }
            // Most searches end within their first turn, so the exact methods are not prepared before that.
            if (perturbations == perturbationsPerTurn) {
                exactMethods = exactMethods(budget);
            }
            if (perturbations % perturbationsPerTurn == 0) {
                for (Supplier<Outcome<Tour, NoTour>> turn : exactMethods) {
                    Outcome<Tour, NoTour> outcome = turn.get();
                    if (!(outcome instanceof Outcome.GaveUp)) {
                        return outcome;
                    }
                }
            }
            components = perturb(components);
        }
        return new Outcome.Found<>(walk(cover.chosen()));
    }

    /** Returns the exact methods that suit this board. Each call of one of them is one turn. */
    private List<Supplier<Outcome<Tour, NoTour>>> exactMethods(Budget budget) {
        List<Supplier<Outcome<Tour, NoTour>>> methods = new ArrayList<>();
        if (graph.squares().length <= ExhaustiveTourSearch.MOST_SQUARES) {
            ExhaustiveTourSearch exhaustive = new ExhaustiveTourSearch(graph);
            methods.add(() -> exhaustive.run(EXHAUSTIVE_STEPS_PER_TURN));
        }
        TourSweep.of(graph.problem())
                .ifPresent(sweep -> methods.add(
                        () -> sweep.run(SWEEP_EFFORT_PER_TURN, budget).map(this::walk)));
        return methods;
    }

    private Tour walk(MoveSet moves) {
        return moves.walk(firstSquare(moves), graph.squares().length);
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

    private Square firstSquare(MoveSet moves) {
        return graph.problem().start().orElseGet(() -> {
            int[] starts = Arrays.stream(graph.squares())
                    .filter(index -> graph.isLoop() || moves.degree(index) < 2)
                    .toArray();
            return graph.dimensions().squareAt(starts[random.nextInt(starts.length)]);
        });
    }
}
