package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Collectors;

/** Holds the registered strategies for queens, and refuses a problem that the chosen one cannot take. */
public final class StrategyCatalog {
    private final List<QueensStrategy> strategies;

    @Inject
    public StrategyCatalog(List<QueensStrategy> strategies) {
        this.strategies = List.copyOf(strategies);
    }

    List<StrategyInfo> all() {
        return strategies.stream().map(QueensStrategy::info).toList();
    }

    QueensStrategy forProblem(String name, QueensProblem problem) {
        QueensStrategy strategy = strategies.stream()
                .filter(known -> known.info().name().equals(name))
                .findFirst()
                .orElseThrow();
        if (!problem.isEmpty() && !strategy.info().systematic()) {
            throw new BadInputException(
                    "strategy.needs-empty-board",
                    name,
                    all().stream()
                            .filter(StrategyInfo::systematic)
                            .map(StrategyInfo::name)
                            .collect(Collectors.joining(", ")));
        }
        strategy.info().sizes().check(problem.size());
        return strategy;
    }
}
