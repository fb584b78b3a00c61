package dev.boardwalk.application.model.trace;

import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.local.LocalStep;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * The state of a local search for N-Queens at one moment, for display. Such a search has a queen in every row, and
 * changes the board until no pair of queens attacks.
 *
 * @param strategy the strategy's name
 * @param pairs how many pairs of queens attack each other
 * @param effort the moves made or tried so far, or the generations bred
 * @param lastMove what the search did last, unless it has only just got its first board
 * @param pairsAfterMove for each square in reading order, the attacking pairs if its row's queen stood there
 * @param temperature that of annealing
 * @param generation that of a genetic algorithm
 */
public record LocalSearchState(
        String strategy,
        Placement board,
        long pairs,
        long effort,
        long restarts,
        Optional<LocalStep> lastMove,
        List<Long> pairsAfterMove,
        List<Curve.Point> curve,
        OptionalDouble temperature,
        Optional<Generation> generation) {

    /** The fittest few of a population, the best first, and how the best was bred unless it was drawn at random. */
    public record Generation(List<Member> fittest, int size, Optional<Crossover> crossover) {}

    /** One board of a population. Its fitness is the number of pairs of queens that do not attack each other. */
    public record Member(Placement board, long fitness) {}

    /** {@code cut} is the number of rows that come from the first parent. */
    public record Crossover(Placement firstParent, Placement secondParent, int cut, OptionalInt mutatedRow) {}
}
