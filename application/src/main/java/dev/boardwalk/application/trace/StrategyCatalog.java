package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.trace.Strategies;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Holds the algorithms for N-Queens that the user can choose by name, which are called strategies. It finds the chosen
 * one, and refuses a problem that it cannot take: one that is too large, or one with given queens or blocked squares
 * for a local search.
 */
public final class StrategyCatalog {
    /** A board keeps six numbers for each queen, the greedy start one more, and the answer is a copy. */
    private static final long BYTES_PER_QUEEN = 32;

    private final List<QueensStrategy> strategies;
    private final Machine machine;

    @Inject
    public StrategyCatalog(List<QueensStrategy> strategies, Machine machine) {
        this.machine = machine;
        this.strategies = List.copyOf(strategies);
    }

    public Strategies described() {
        return new Strategies(strategies.stream().map(QueensStrategy::info).toList());
    }

    public QueensStrategy forProblem(String name, QueensProblem problem, Tuning tuning) {
        QueensStrategy strategy = strategies.stream()
                .filter(known -> known.info().name().equals(name))
                .findFirst()
                .orElseThrow();
        if (!problem.isEmpty() && !strategy.info().systematic()) {
            throw new BadInputException(
                    "strategy.needs-empty-board",
                    name,
                    described().all().stream()
                            .filter(StrategyInfo::systematic)
                            .map(StrategyInfo::name)
                            .collect(Collectors.joining(", ")));
        }
        strategy.info().sizes().check(problem.size());
        machine.requireHeap(BYTES_PER_QUEEN * problem.size() * strategy.boardsHeld(tuning));
        return strategy;
    }
}
