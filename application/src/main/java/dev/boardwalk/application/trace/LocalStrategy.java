package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.Parameter;
import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.local.GeneticAlgorithm;
import dev.boardwalk.domain.queens.local.HillClimbing;
import dev.boardwalk.domain.queens.local.LocalSearch;
import dev.boardwalk.domain.queens.local.LocalStep;
import dev.boardwalk.domain.queens.local.MinConflicts;
import dev.boardwalk.domain.queens.local.SimulatedAnnealing;
import dev.boardwalk.domain.search.Budget;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** The four local searches as strategies, each with the defaults of its parameters. */
public abstract sealed class LocalStrategy implements QueensStrategy {
    private static final int SMALL_BOARD = 32;

    private final StrategyInfo info;
    private final long defaultMostSteps;

    private LocalStrategy(StrategyInfo info, long defaultMostSteps) {
        this.info = info;
        this.defaultMostSteps = defaultMostSteps;
    }

    abstract LocalSearch begin(int size, Tuning tuning, RandomGenerator random);

    public static final class OfHillClimbing extends LocalStrategy {
        public OfHillClimbing() {
            super(
                    StrategyInfo.local(
                            "hill-climbing",
                            Limit.STRATEGY,
                            Parameter.SIDEWAYS,
                            Parameter.RESTARTS,
                            Parameter.MAX_STEPS),
                    Long.MAX_VALUE);
        }

        @Override
        LocalSearch begin(int size, Tuning tuning, RandomGenerator random) {
            return new HillClimbing(
                    size, tuning.whole(Parameter.SIDEWAYS, 0), tuning.whole(Parameter.RESTARTS, 0), random);
        }
    }

    public static final class OfMinConflicts extends LocalStrategy {
        public OfMinConflicts() {
            super(StrategyInfo.local("min-conflicts", Limit.MIN_CONFLICTS, Parameter.MAX_STEPS), 1000);
        }

        @Override
        LocalSearch begin(int size, Tuning tuning, RandomGenerator random) {
            return new MinConflicts(size, random);
        }
    }

    public static final class OfAnnealing extends LocalStrategy {
        public OfAnnealing() {
            super(
                    StrategyInfo.local(
                            "annealing", Limit.STRATEGY, Parameter.TEMPERATURE, Parameter.COOLING, Parameter.MAX_STEPS),
                    100_000);
        }

        @Override
        LocalSearch begin(int size, Tuning tuning, RandomGenerator random) {
            return new SimulatedAnnealing(
                    size, tuning.real(Parameter.TEMPERATURE, 1), tuning.real(Parameter.COOLING, 0.999), random);
        }
    }

    public static final class OfGenetic extends LocalStrategy {
        public OfGenetic() {
            super(
                    StrategyInfo.local(
                            "genetic", Limit.STRATEGY, Parameter.POPULATION, Parameter.MUTATION, Parameter.MAX_STEPS),
                    1000);
        }

        @Override
        LocalSearch begin(int size, Tuning tuning, RandomGenerator random) {
            return new GeneticAlgorithm(
                    size, (int) tuning.whole(Parameter.POPULATION, 100), tuning.real(Parameter.MUTATION, 0.1), random);
        }
    }

    @Override
    public StrategyInfo info() {
        return info;
    }

    @Override
    public SteppedSearch<?> start(QueensProblem problem, Tuning tuning, long seed) {
        return new SteppedLocalSearch(
                info.name(),
                () -> begin(problem.size(), tuning, new SplittableRandom(seed)),
                tuning.whole(Parameter.MAX_STEPS, defaultMostSteps));
    }

    @Override
    public RunResult run(QueensProblem problem, Tuning tuning, RandomGenerator random, boolean all, Budget budget) {
        LocalSearch search = begin(problem.size(), tuning, random);
        long mostSteps = tuning.whole(Parameter.MAX_STEPS, defaultMostSteps);
        long effort = 0;
        for (long steps = 1; !search.isSolved(); steps++) {
            // A step on a small board is quicker than reading the clock.
            if ((problem.size() > SMALL_BOARD || steps % SMALL_BOARD == 0) && budget.isSpent()) {
                return new RunResult(RunResult.Ending.OUT_OF_TIME, effort, Optional.empty(), 0);
            }
            LocalStep step = effort < mostSteps ? search.step() : LocalStep.of(LocalStep.Kind.STUCK);
            if (step.kind() == LocalStep.Kind.STUCK) {
                return new RunResult(RunResult.Ending.GAVE_UP, effort, Optional.empty(), 0);
            }
            effort += step.isEffort() ? 1 : 0;
        }
        return new RunResult(
                RunResult.Ending.SOLVED, effort, Optional.of(search.board().placement()), 1);
    }
}
