package dev.boardwalk.application.testing;

import dev.boardwalk.application.trace.BacktrackingStrategy;
import dev.boardwalk.application.trace.ForwardCheckingStrategy;
import dev.boardwalk.application.trace.LocalStrategy;
import dev.boardwalk.application.trace.StrategyCatalog;
import java.util.List;

/** The strategies for queens that the product has, for tests that do not build the injector. */
public final class StandardStrategies {
    public static final StrategyCatalog CATALOG = new StrategyCatalog(List.of(
            new BacktrackingStrategy(),
            new ForwardCheckingStrategy.InOrder(),
            new ForwardCheckingStrategy.TightestFirst(),
            new LocalStrategy.OfHillClimbing(),
            new LocalStrategy.OfMinConflicts(),
            new LocalStrategy.OfAnnealing(),
            new LocalStrategy.OfGenetic()));

    private StandardStrategies() {}
}
