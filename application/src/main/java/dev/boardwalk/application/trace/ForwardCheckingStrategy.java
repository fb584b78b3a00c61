package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.RunResult;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.model.trace.StrategyInfo;
import dev.boardwalk.application.model.trace.Tuning;
import dev.boardwalk.domain.queens.FewestFirst;
import dev.boardwalk.domain.queens.ForwardChecking;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.BacktrackingStepper;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.StepKind;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * Offers forward checking as a way to solve N-Queens that the user can choose by name, to watch it or to run it at full
 * speed. It is backtracking that lifts a queen at once if she leaves some empty row without a safe square.
 *
 * <p>{@link InOrder} fills the rows from the top. {@link TightestFirst} always fills the row with the fewest safe
 * squares next.
 */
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
