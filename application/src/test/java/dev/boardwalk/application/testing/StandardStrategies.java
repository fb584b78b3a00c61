package dev.boardwalk.application.testing;

import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.trace.Strategies;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.trace.BacktrackingStrategy;
import dev.boardwalk.application.trace.ForwardCheckingStrategy;
import dev.boardwalk.application.trace.LocalStrategy;
import dev.boardwalk.application.trace.StrategyCatalog;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The strategies for queens that the product has, for tests that do not build the injector. */
public final class StandardStrategies {
    public static final StrategyCatalog CATALOG = new StrategyCatalog(
            List.of(
                    new BacktrackingStrategy(),
                    new ForwardCheckingStrategy.InOrder(),
                    new ForwardCheckingStrategy.TightestFirst(),
                    new LocalStrategy.OfHillClimbing(),
                    new LocalStrategy.OfMinConflicts(),
                    new LocalStrategy.OfAnnealing(),
                    new LocalStrategy.OfGenetic()),
            new Machine(1, 1 << 28));

    public static final Strategies ALL = CATALOG.described();

    private StandardStrategies() {}

    /** A tuning from the parameters' names. */
    public static Tuning tuning(Map<String, Number> values) {
        return new Tuning(ALL.parameters().stream()
                .filter(parameter -> values.containsKey(parameter.name()))
                .collect(Collectors.toMap(parameter -> parameter, parameter -> values.get(parameter.name()))));
    }
}
