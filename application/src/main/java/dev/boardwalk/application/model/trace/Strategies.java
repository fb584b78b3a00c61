package dev.boardwalk.application.model.trace;

import java.util.List;

/**
 * Describes all the algorithms for N-Queens that the user can choose by name, such as {@code backtracking}. The front
 * ends build their options and menus from it. The first is the default.
 */
public record Strategies(List<StrategyInfo> all) {
    /** The parameters of all of them, each once. */
    public List<Parameter> parameters() {
        return all.stream()
                .flatMap(strategy -> strategy.parameters().stream())
                .distinct()
                .toList();
    }

    /** Those that are compared unless the user names some. Only a systematic search can find every solution. */
    public List<StrategyInfo> toCompare(boolean findsAll) {
        return all.stream()
                .filter(strategy -> strategy.systematic() || !findsAll)
                .toList();
    }
}
