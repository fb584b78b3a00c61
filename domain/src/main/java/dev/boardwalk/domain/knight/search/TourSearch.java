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
    private static final int KICKS_A_TURN = 256;
    private static final int EXHAUSTIVE_STEPS_A_TURN = 20_000;
    /** One in so many changes for the worse is kept, or the search could sit in a dead end for ever. */
    private static final int SETBACK_ODDS = 16;

    private final KnightGraph graph;
    private final RandomGenerator random;
    private final Cover cover;

    private TourSearch(KnightGraph graph, RandomGenerator random) {
        this.graph = graph;
        this.random = random;
        cover = new Cover(graph, random);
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
            case FULL -> join(budget);
            case IMPOSSIBLE -> new Outcome.Impossible<>(new NoTour.TooFewMoves());
            case GAVE_UP -> new Outcome.GaveUp<>();
        };
    }

    private Outcome<Tour, NoTour> join(Budget budget) {
        Optional<Exhaustive> exhaustive = graph.squares().length <= Exhaustive.MOST_SQUARES
                ? Optional.of(new Exhaustive(graph))
                : Optional.empty();
        Strands strands = new Strands(graph, cover);
        for (long kicks = 1; strands.count() > 1; kicks++) {
            if (budget.isSpent()) {
                return new Outcome.GaveUp<>();
            }
            if (kicks % KICKS_A_TURN == 0 && exhaustive.isPresent()) {
                Outcome<Tour, NoTour> outcome = exhaustive.get().run(EXHAUSTIVE_STEPS_A_TURN);
                if (!(outcome instanceof Outcome.GaveUp)) {
                    return outcome;
                }
            }
            strands = kick(strands);
        }
        return new Outcome.Found<>(cover.chosen().walk(first(), graph.squares().length));
    }

    private Strands kick(Strands before) {
        cover.keep();
        int stray = before.anyStray(random);
        int exits = before.exits(stray);
        // Changing a strand within itself now and then opens ways out that it did not have.
        int choices =
                exits != 0 ? exits : graph.moves().at(stray) & ~cover.chosen().at(stray);
        if (choices != 0 && cover.force(stray, cover.anyOf(choices))) {
            Strands after = new Strands(graph, cover);
            if (after.count() <= before.count() || random.nextInt(SETBACK_ODDS) == 0) {
                return after;
            }
        }
        cover.undo();
        return before;
    }

    private Square first() {
        return graph.problem().start().orElseGet(() -> {
            int[] starts = Arrays.stream(graph.squares())
                    .filter(index -> graph.isLoop() || cover.chosen().degree(index) < 2)
                    .toArray();
            return graph.dimensions().squareAt(starts[random.nextInt(starts.length)]);
        });
    }
}
