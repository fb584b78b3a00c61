package dev.boardwalk.application.model.trace;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import java.util.List;

/**
 * Describes one algorithm for N-Queens, such as backtracking or hill climbing, so that the front ends can offer it. A
 * <em>tuning</em> is a set of values for its parameters.
 *
 * @param name what the user types to choose it, which never changes
 * @param systematic whether it goes through a search tree. Otherwise it is a local search, which uses random numbers,
 *     needs an empty board, and can prove nothing
 * @param sizes the sizes on which it may be run
 * @param variants tunings that are worth watching beside the usual one
 */
public record StrategyInfo(
        String name,
        Message title,
        boolean systematic,
        List<Parameter> parameters,
        Limit sizes,
        List<Variant> variants) {
    /** A tuning, and a few words on how it differs from the usual one. */
    public record Variant(Message detail, Tuning tuning) {}

    public static StrategyInfo systematic(String name) {
        return new StrategyInfo(name, Message.of("strategy." + name), true, List.of(), Limit.STRATEGY, List.of());
    }

    public static StrategyInfo local(String name, Limit sizes, Parameter... parameters) {
        return new StrategyInfo(name, Message.of("strategy." + name), false, List.of(parameters), sizes, List.of());
    }

    public StrategyInfo withVariant(Message detail, Tuning tuning) {
        return new StrategyInfo(name, title, systematic, parameters, sizes, List.of(new Variant(detail, tuning)));
    }
}
