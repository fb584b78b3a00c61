package dev.boardwalk.application.check;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Deadline;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.count.CountResources;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.search.NoTourProofs;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Provider;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Counts the solutions or tours that a file is held against. Each count is made once, however many files need it. */
final class TrueTotals {
    /** A board that is one square wider takes many minutes, and more memory than a check can ask for. */
    private static final int WIDEST_FOR_ALL_TOURS = 7;

    private final Provider<CountSolutions> counter;
    private final Deadline deadline;
    private final Map<QueensTotal, BigInteger> queens = new HashMap<>();
    private final Map<TourProblem, BigInteger> tours = new HashMap<>();

    private record QueensTotal(QueensProblem problem, boolean distinct) {}

    TrueTotals(Provider<CountSolutions> counter, Deadline deadline) {
        this.counter = counter;
        this.deadline = deadline;
    }

    BigInteger ofQueens(QueensProblem problem, boolean distinct) {
        return queens.computeIfAbsent(
                new QueensTotal(problem, distinct),
                any -> result(listener -> counter.get()
                        .countQueens(
                                new CountSolutions.QueensRequest(
                                        List.of(problem),
                                        distinct,
                                        CountResources.ANY,
                                        Optional.empty(),
                                        deadline.timeLeft()),
                                listener)));
    }

    /** A closed tour from a given start can be walked in two directions, and a program prints both. */
    BigInteger ofTours(TourProblem problem) {
        if (!problem.start().map(problem.board()::contains).orElse(true)) {
            return BigInteger.ZERO;
        }
        if (!problem.closed()
                && problem.dimensions().shortSide() > WIDEST_FOR_ALL_TOURS
                && NoTourProofs.obstacle(problem).isEmpty()) {
            throw new BadInputException("limit.tour-total-width", problem.dimensions(), WIDEST_FOR_ALL_TOURS);
        }
        Optional<Square> start = problem.start().filter(any -> !problem.closed());
        BigInteger count = tours.computeIfAbsent(
                problem,
                any -> result(listener -> counter.get()
                        .countTours(
                                new CountSolutions.ToursRequest(
                                        problem.board(),
                                        start,
                                        problem.closed(),
                                        OptionalInt.empty(),
                                        Optional.empty(),
                                        deadline.timeLeft()),
                                listener)));
        return problem.closed() && problem.start().isPresent() ? count.shiftLeft(1) : count;
    }

    private static BigInteger result(Consumer<CountSolutions.Listener> count) {
        List<BigInteger> results = new ArrayList<>();
        count.accept((board, total) -> results.add(total));
        return results.stream().findFirst().orElseThrow(OutOfTimeException::new);
    }
}
