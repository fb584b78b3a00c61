package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.Parameter;
import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.text.Message;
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

/**
 * Offers a local search as a way to solve N-Queens that the user can choose by name, to watch it or to run it at full
 * speed. A local search begins with a queen in every row, and changes the board until no two attack or it gives up.
 *
 * <p>Each subclass is one such search. It declares its parameters, such as {@code --restarts}, and their defaults. The
 * {@link Tuning} holds the values that the user has set.
 */
public abstract class LocalStrategy implements QueensStrategy {
    /** After how many moves or generations a local search gives up. */
    protected static final Parameter MAX_STEPS = Parameter.whole("max-steps", 1, Long.MAX_VALUE);

    /** How many sideways moves a hill climber may make in succession. */
    private static final Parameter SIDEWAYS =
            Parameter.whole("sideways", 0, Long.MAX_VALUE).usually(0L);

    /** How many new boards a hill climber may draw. */
    private static final Parameter RESTARTS =
            Parameter.whole("restarts", 0, Long.MAX_VALUE).usually(0L);

    private static final int SMALL_BOARD = 32;

    private final StrategyInfo info;
    private final long defaultMostSteps;

    protected LocalStrategy(StrategyInfo info, long defaultMostSteps) {
        this.info = info;
        this.defaultMostSteps = defaultMostSteps;
    }

    protected abstract LocalSearch begin(int size, Tuning tuning, RandomGenerator random);

    public static final class OfHillClimbing extends LocalStrategy {
        /** Plain hill climbing fails six times in seven, so it is also offered with this tuning. */
        private static final Tuning GENEROUS =
                Tuning.DEFAULTS.with(SIDEWAYS, 100L).with(RESTARTS, 100L);

        public OfHillClimbing() {
            super(
                    StrategyInfo.local("hill-climbing", Limit.STRATEGY, SIDEWAYS, RESTARTS, MAX_STEPS)
                            .withVariant(Message.of("watch.with-sideways"), GENEROUS),
                    Long.MAX_VALUE);
        }

        @Override
        protected LocalSearch begin(int size, Tuning tuning, RandomGenerator random) {
            return new HillClimbing(
                    size, HillClimbing.Choice.BEST, tuning.whole(SIDEWAYS), tuning.whole(RESTARTS), random);
        }
    }

    public static final class OfFirstChoice extends LocalStrategy {
        public OfFirstChoice() {
            super(StrategyInfo.local("first-choice", Limit.STRATEGY, SIDEWAYS, RESTARTS, MAX_STEPS), Long.MAX_VALUE);
        }

        @Override
        protected LocalSearch begin(int size, Tuning tuning, RandomGenerator random) {
            return new HillClimbing(
                    size, HillClimbing.Choice.FIRST_BETTER, tuning.whole(SIDEWAYS), tuning.whole(RESTARTS), random);
        }
    }

    public static final class OfMinConflicts extends LocalStrategy {
        public OfMinConflicts() {
            super(StrategyInfo.local("min-conflicts", Limit.MIN_CONFLICTS, MAX_STEPS), 1000);
        }

        @Override
        protected LocalSearch begin(int size, Tuning tuning, RandomGenerator random) {
            return new MinConflicts(size, random);
        }
    }

    public static final class OfAnnealing extends LocalStrategy {
        /** The temperature at which it starts. */
        private static final Parameter TEMPERATURE =
                Parameter.decimal("temperature", "T", 1_000_000).usually(1.0);

        /** What it multiplies its temperature by after each step. */
        private static final Parameter COOLING =
                Parameter.decimal("cooling", "F", 1).usually(0.999);

        public OfAnnealing() {
            super(StrategyInfo.local("annealing", Limit.STRATEGY, TEMPERATURE, COOLING, MAX_STEPS), 100_000);
        }

        @Override
        protected LocalSearch begin(int size, Tuning tuning, RandomGenerator random) {
            return new SimulatedAnnealing(size, tuning.real(TEMPERATURE), tuning.real(COOLING), random);
        }
    }

    public static final class OfGenetic extends LocalStrategy {
        private static final Parameter POPULATION =
                Parameter.whole("population", 2, 100_000).usually(100L);

        /** The chance that a child is mutated. */
        private static final Parameter MUTATION =
                Parameter.decimal("mutation", "P", 1).usually(0.1);

        public OfGenetic() {
            super(StrategyInfo.local("genetic", Limit.STRATEGY, POPULATION, MUTATION, MAX_STEPS), 1000);
        }

        @Override
        protected LocalSearch begin(int size, Tuning tuning, RandomGenerator random) {
            return new GeneticAlgorithm(size, (int) tuning.whole(POPULATION), tuning.real(MUTATION), random);
        }

        /** It holds three generations at once: children, parents, and the parents that those remember. */
        @Override
        public long boardsHeld(Tuning tuning) {
            return 3 * tuning.whole(POPULATION);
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
                tuning.whole(MAX_STEPS, defaultMostSteps));
    }

    @Override
    public RunResult run(QueensProblem problem, Tuning tuning, RandomGenerator random, boolean all, Budget budget) {
        LocalSearch search = begin(problem.size(), tuning, random);
        long mostSteps = tuning.whole(MAX_STEPS, defaultMostSteps);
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
