package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.domain.queens.FewestFirst;
import dev.boardwalk.domain.queens.ForwardChecking;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.BacktrackingStepper;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.StepKind;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Forward checking, with the rows in order or with the tightest first. */
public abstract sealed class ForwardCheckingStrategy implements QueensStrategy {
    private static final int STEPS_BETWEEN_CHECKS = 1024;

    private final String name;
    private final Function<QueensProblem, ForwardChecking> trees;

    private ForwardCheckingStrategy(String name, Function<QueensProblem, ForwardChecking> trees) {
        this.name = name;
        this.trees = trees;
    }

    public static final class InOrder extends ForwardCheckingStrategy {
        public InOrder() {
            super("forward-checking", ForwardChecking::new);
        }
    }

    public static final class TightestFirst extends ForwardCheckingStrategy {
        public TightestFirst() {
            super("fewest-first", FewestFirst::new);
        }
    }

    @Override
    public StrategyInfo info() {
        return StrategyInfo.systematic(name);
    }

    @Override
    public SteppedSearch<?> start(QueensProblem problem, Tuning tuning, long seed) {
        return new SteppedForwardChecking(trees.apply(problem));
    }

    @Override
    public RunResult run(QueensProblem problem, Tuning tuning, RandomGenerator random, boolean all, Budget budget) {
        ForwardChecking tree = trees.apply(problem);
        BacktrackingStepper stepper = new BacktrackingStepper(tree);
        FoundSolutions found = new FoundSolutions(all);
        for (boolean goOn = true; goOn && !stepper.isFinished(); ) {
            goOn = stepper.forward() == StepKind.FOUND
                    ? found.found(Placement.ofQueens(tree.queens()))
                    : stepper.steps() % STEPS_BETWEEN_CHECKS != 0 || !budget.isSpent();
        }
        return found.result(stepper.isFinished(), stepper.count(StepKind.PLACE));
    }
}
