package dev.boardwalk.application.trace;

import static java.util.Objects.requireNonNull;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.trace.KnightStackState;
import dev.boardwalk.application.model.trace.Snapshot;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.KnightTree;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.StepKind;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Starts searches that a user can step through, after checking the board's size. It can also run such a search within a
 * time limit, and pass on each step.
 */
public final class SearchTracer implements TraceSearch {
    private static final int STEPS_BETWEEN_CHECKS = 1024;

    private final Map<String, QueensStrategy> strategies = new LinkedHashMap<>();
    private final Deadlines deadlines;

    @Inject
    public SearchTracer(List<QueensStrategy> strategies, Deadlines deadlines) {
        strategies.forEach(strategy -> this.strategies.put(strategy.name(), strategy));
        this.deadlines = deadlines;
    }

    @Override
    public List<String> queensStrategies() {
        return List.copyOf(strategies.keySet());
    }

    @Override
    public SteppedSearch<?> queens(QueensProblem problem, String strategy) {
        Limit.QUEENS_LIST.check(problem.size());
        return requireNonNull(strategies.get(strategy), strategy).start(problem);
    }

    @Override
    public SteppedSearch<?> knight(Dimensions board, Square start, MoveOrder order) {
        return stackSearch(board, start, order);
    }

    private static SteppedKnightSearch stackSearch(Dimensions board, Square start, MoveOrder order) {
        Limit.TOUR_SEARCH.check(board.area());
        return new SteppedKnightSearch(new KnightTree(Board.rectangle(board), start, order));
    }

    @Override
    public Race race(Dimensions board, Square start) {
        Map<MoveOrder, SteppedKnightSearch> searches = new EnumMap<>(MoveOrder.class);
        for (MoveOrder order : MoveOrder.values()) {
            searches.put(order, stackSearch(board, start, order));
        }
        return new KnightRace(searches);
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

    private record KnightRace(Map<MoveOrder, SteppedKnightSearch> searches) implements Race {
        @Override
        public boolean run(long pushes) {
            boolean allFinished = true;
            for (SteppedKnightSearch search : searches.values()) {
                allFinished &= search.pushUntilATour(pushes);
            }
            return allFinished;
        }

        @Override
        public Map<MoveOrder, Snapshot<KnightStackState>> snapshots() {
            Map<MoveOrder, Snapshot<KnightStackState>> snapshots = new EnumMap<>(MoveOrder.class);
            searches.forEach((order, search) -> snapshots.put(order, search.snapshot()));
            return snapshots;
        }
    }
}
