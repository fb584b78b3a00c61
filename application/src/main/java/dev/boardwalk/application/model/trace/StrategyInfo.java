package dev.boardwalk.application.model.trace;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import java.util.Set;

/**
 * Describes one way to place queens.
 *
 * @param name what the user types to choose it, which never changes
 * @param systematic whether it goes through a search tree. Otherwise it is a local search, which uses random numbers,
 *     needs an empty board, and can prove nothing
 * @param sizes the sizes on which it may be run
 */
public record StrategyInfo(String name, Message title, boolean systematic, Set<Parameter> parameters, Limit sizes) {
    public static StrategyInfo systematic(String name) {
        return new StrategyInfo(name, Message.of("strategy." + name), true, Set.of(), Limit.STRATEGY);
    }

    public static StrategyInfo local(String name, Limit sizes, Parameter... parameters) {
        return new StrategyInfo(name, Message.of("strategy." + name), false, Set.of(parameters), sizes);
    }
}
