package dev.boardwalk.application.trace;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.model.trace.StrategyChoice;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.port.out.SeedSource;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.KnightTree;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.StepKind;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Starts searches that a user can step through, after checking the board's size. It can also run such a search within a
 * time limit, and pass on each step.
 */
public final class SearchTracer implements TraceSearch {
    private static final int STEPS_BETWEEN_CHECKS = 1024;

    private final StrategyCatalog strategies;
    private final SeedSource seeds;
    private final Deadlines deadlines;

    @Inject
    public SearchTracer(StrategyCatalog strategies, SeedSource seeds, Deadlines deadlines) {
        this.strategies = strategies;
        this.seeds = seeds;
        this.deadlines = deadlines;
    }

    @Override
    public SteppedSearch<?> queens(QueensProblem problem, StrategyChoice strategy) {
        Limit.QUEENS_LIST.check(problem.size());
        return strategies
                .forProblem(strategy.name(), problem, strategy.tuning())
                .start(problem, strategy.tuning(), strategy.seed().orElseGet(seeds::nextSeed));
    }

    @Override
    public SteppedSearch<?> knight(Board board, Square start, MoveOrder order) {
        Limit.TOUR_SEARCH.check(board.dimensions().area());
        return new SteppedKnightSearch(new KnightTree(board, start, order));
    }

    @Override
    public long newSeed() {
        return Math.floorMod(seeds.nextSeed(), 1_000_000L);
    }

    @Override
    public Race race(List<SteppedSearch<?>> searches) {
        return new EvenRace(List.copyOf(searches));
    }

    @Override
    public boolean trace(SteppedSearch<?> search, long limit, Optional<Duration> timeout, Consumer<Step> steps) {
        Budget budget = deadlines.after(timeout);
        Set<StepKind> goal = search.goal();
        boolean atGoal = false;
        for (long step = 1; step <= limit && !atGoal && !search.isFinished(); step++) {
            if (step % STEPS_BETWEEN_CHECKS == 0 && budget.isSpent()) {
                return false;
            }
            atGoal = goal.contains(search.stepForward());
            steps.accept(search.lastStep());
        }
        return true;
    }

    private record EvenRace(List<SteppedSearch<?>> searches) implements Race {
        @Override
        public boolean run(long effort) {
            boolean allEnded = true;
            for (SteppedSearch<?> search : searches) {
                long target = search.effort() + effort;
                while (!hasEnded(search) && (search.effort() < target || search.holdsSolution())) {
                    search.stepForward();
                }
                allEnded &= hasEnded(search);
            }
            return allEnded;
        }

        private static boolean hasEnded(SteppedSearch<?> search) {
            return search.solutionsFound() > 0 || search.isFinished();
        }

        @Override
        public List<Lane> lanes() {
            return searches.stream()
                    .map(search -> new Lane(search.snapshot(), search.effort()))
                    .toList();
        }
    }
}
