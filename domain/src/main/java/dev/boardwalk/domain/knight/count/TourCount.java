package dev.boardwalk.domain.knight.count;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * Counts tours without listing them. A sweep decides each square's moves in turn, and remembers of the part behind it
 * only how it meets the frontier: how many moves each square there has, and which loose ends are paired. Parts that agree in
 * that are counted together. A first pass, backwards and without pairings, finds which patterns are worth keeping.
 */
public final class TourCount {
    /** A pairing has room for sixteen slots, and the frontier takes two columns. */
    public static final int WIDEST = 8;

    private final Dimensions board;
    private final Optional<Square> start;
    private final int freeEnds;

    /** Runs the passes of a count. */
    @FunctionalInterface
    public interface WorkScheduler {
        /**
         * Has each of the parts, numbered from 0, done once, and returns true; or returns false to give up. Parts may run
         * at the same time, each thread with a worker of its own.
         */
        boolean runParts(int parts, Supplier<IntConsumer> workers);
    }

    /** Directed tours from {@code start} or from anywhere; or, if {@code closed}, undirected cycles. */
    public TourCount(Dimensions board, Optional<Square> start, boolean closed) {
        if (board.shortSide() > WIDEST || (closed && start.isPresent())) {
            throw new IllegalArgumentException("No sweep counts " + board + " from " + start);
        }
        boolean tall = board.rows() > board.cols();
        this.board = tall ? board.transposed() : board;
        int length = board.longSide();
        // A tail multiplies the states, so the board is mirrored to make the start come late.
        this.start = start.map(square -> tall ? square.transposed() : square)
                .map(square -> new Square(square.row(), Math.max(square.col(), length - 1 - square.col())));
        freeEnds = closed ? 0 : start.isPresent() ? 1 : 2;
    }

    /** How often {@link #count} calls the foreman. */
    public long passes() {
        return 2 * board.area();
    }

    /** The count, unless the foreman gave up. */
    public Optional<BigInteger> count(WorkScheduler scheduler) {
        if (board.area() == 1) {
            return Optional.of(freeEnds > 0 ? BigInteger.ONE : BigInteger.ZERO);
        }
        List<SweepStep> steps = SweepOrder.steps(board, this::ending);
        int endsPlaceValue = SweepStep.placeValue(2 * board.rows());
        Deque<ViablePatterns> viableStack =
                new ArrayDeque<>(List.of(ViablePatterns.atTheEnd(freeEnds * endsPlaceValue)));
        if (!sweepBackwards(steps, viableStack, scheduler)) {
            return Optional.empty();
        }
        viableStack.pop();
        StateLayer layer = StateLayer.first((freeEnds + 1) * endsPlaceValue);
        for (SweepStep step : steps) {
            StateLayer source = layer;
            StateLayer target = layer.successor();
            ViablePatterns viable = viableStack.pop();
            if (!scheduler.runParts(target.pages(), () -> new StatePageBuilder(step, viable, source, target)::build)) {
                return Optional.empty();
            }
            layer = target;
        }
        // A path with two free ends can be walked from either.
        return Optional.of(layer.ways(freeEnds * endsPlaceValue).shiftLeft(freeEnds / 2));
    }

    /** Stacks up the outlook before each step. Along a strip they repeat, and are worked out once. */
    private static boolean sweepBackwards(
            List<SweepStep> steps, Deque<ViablePatterns> viableStack, WorkScheduler scheduler) {
        Map<Map.Entry<SweepStep, ViablePatterns>, ViablePatterns> known = new HashMap<>();
        for (int index = steps.size() - 1; index >= 0; index--) {
            SweepStep step = steps.get(index);
            ViablePatterns after = viableStack.element();
            if (!scheduler.runParts(
                    1,
                    () -> part -> viableStack.push(
                            known.computeIfAbsent(Map.entry(step, after), key -> after.before(step))))) {
                return false;
            }
        }
        return true;
    }

    private SweptSquare.Ending ending(Square square) {
        if (start.equals(Optional.of(square))) {
            return SweptSquare.Ending.MUST;
        }
        int colour = (square.row() + square.col()) % 2;
        boolean suits = board.area() % 2 == 1
                ? colour == 0
                : start.map(first -> (first.row() + first.col()) % 2 != colour).orElse(true);
        return freeEnds > 0 && suits ? SweptSquare.Ending.MAY : SweptSquare.Ending.NEVER;
    }
}
