package dev.boardwalk.application.model.trace;

import java.util.OptionalLong;

/** A strategy by its name, with its parameters. Without a seed, a local search gets a random one. */
public record StrategyChoice(String name, Tuning tuning, OptionalLong seed) {
    public static StrategyChoice named(String name) {
        return new StrategyChoice(name, Tuning.DEFAULTS, OptionalLong.empty());
    }
}
