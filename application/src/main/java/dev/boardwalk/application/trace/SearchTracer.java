package dev.boardwalk.application.trace;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.KnightTree;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.QueensTree;
import dev.boardwalk.domain.search.BacktrackingStepper;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Starts searches to watch. */
public final class SearchTracer implements TraceSearch {
    private static final int STEPS_BETWEEN_CHECKS = 1024;

    private final Deadlines deadlines;

    @Inject
    public SearchTracer(Deadlines deadlines) {
        this.deadlines = deadlines;
    }

    @Override
    public Search queens(QueensProblem problem) {
        Limit.QUEENS_LIST.check(problem.size());
        return new QueensWatch(new QueensTree(problem));
    }

    @Override
    public Search knight(Dimensions board, Square start, MoveOrder order) {
        return knightWatch(board, start, order);
    }

    private static KnightWatch knightWatch(Dimensions board, Square start, MoveOrder order) {
        Limit.TOUR_SEARCH.check(board.area());
        return new KnightWatch(new KnightTree(Board.rectangle(board), start, order));
    }

    @Override
    public Race race(Dimensions board, Square start) {
        Map<MoveOrder, KnightWatch> lanes = new EnumMap<>(MoveOrder.class);
        for (MoveOrder order : MoveOrder.values()) {
            lanes.put(order, knightWatch(board, start, order));
        }
        return new Race() {
            @Override
            public boolean run(long pushes) {
                boolean all = true;
                for (KnightWatch lane : lanes.values()) {
                    all &= lane.pushUntilATour(pushes);
                }
                return all;
            }

            @Override
            public Map<MoveOrder, Scene> scenes() {
                Map<MoveOrder, Scene> scenes = new EnumMap<>(MoveOrder.class);
                lanes.forEach((order, lane) -> scenes.put(order, lane.scene()));
                return scenes;
            }
        };
    }

    @Override
    public boolean trace(Search search, long limit, Optional<Duration> timeout, Consumer<Step> steps) {
        Budget budget = deadlines.after(timeout);
        Set<BacktrackingStepper.Action> until =
                search instanceof KnightWatch ? Set.of(BacktrackingStepper.Action.FOUND) : Set.of();
        boolean ended = false;
        for (long step = 1; step <= limit && !ended && !search.isFinished(); step++) {
            if (step % STEPS_BETWEEN_CHECKS == 0 && budget.isSpent()) {
                return false;
            }
            ended = search.forward(1, until);
            steps.accept(search.last().orElseThrow());
        }
        return true;
    }
}
