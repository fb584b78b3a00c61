package dev.boardwalk.application.model.trace;

import java.util.OptionalLong;

/**
 * The algorithm for N-Queens that the user wants to watch: its name, such as {@code hill-climbing}, and the parameters
 * that they have set. Without a seed, a local search gets a random one.
 */
public record StrategyChoice(String name, Tuning tuning, OptionalLong seed) {
    public static StrategyChoice named(String name) {
        return new StrategyChoice(name, Tuning.DEFAULTS, OptionalLong.empty());
    }
}
