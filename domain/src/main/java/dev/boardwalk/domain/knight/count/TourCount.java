package dev.boardwalk.domain.knight.count;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourProblem;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Counts knight's tours without listing them, by dynamic programming over a frontier. A sweep chooses the moves of one
 * square after another. Of the moves so far, it remembers only how they meet the squares just ahead: how many moves
 * each of those has, and which of them are ends of the same path. Partial tours that agree in this can be completed in
 * the same ways, so they are counted together, as one <em>state</em>.
 *
 * <p>A first sweep runs backwards to find which numbers of moves the rest of the board can still complete, the
 * {@link ViablePatterns}. The second runs forwards, and keeps states only for those. The number of states in one step
 * grows exponentially with the board's shorter side, but is bounded however long the other side is.
 */
public final class TourCount {
    /**
     * The longest that a board's shorter side may be. A state has room for sixteen squares just ahead, and the sweep
     * needs two columns of them.
     */
    public static final int MAX_SHORT_SIDE = 8;

    private final TourProblem problem;
    private final SweepPlan plan;

    /** Runs the passes of a count, on as many threads as it likes. A pass is one step of either sweep. */
    @FunctionalInterface
    public interface WorkScheduler {
        /**
         * Runs one pass, by giving each number from 0 to {@code parts - 1} to a worker exactly once. Parts may run at
         * the same time, provided that each thread takes its own worker from {@code workers}.
         *
         * @return true when all the parts are done, or false to abandon the count
         */
        boolean runParts(int parts, Supplier<IntConsumer> workers);
    }

    /**
     * Prepares to count the tours from {@code start}, or from every square if there is no start. A tour and its reverse
     * are then different tours. If {@code closed} is set, there must be no start, and each closed tour counts once,
     * whatever its first square and direction.
     */
    public TourCount(Board board, Optional<Square> start, boolean closed) {
        if (board.dimensions().shortSide() > MAX_SHORT_SIDE
                || (start.isPresent() && (closed || !board.contains(start.get())))) {
            throw new IllegalArgumentException("No sweep counts " + board + " from " + start);
        }
        problem = new TourProblem(board, start, Optional.empty(), closed);
        plan = new SweepPlan(problem, SweepOrder.byLines(problem));
    }

    /** The number of times that {@link #count} calls the scheduler. */
    public long passCount() {
        return 2L * plan.length();
    }

    /** Returns the number of tours, or nothing if the scheduler gave up. */
    public Optional<BigInteger> count(WorkScheduler scheduler) {
        if (plan.length() <= 1) {
            return Optional.of(BigInteger.valueOf(problem.closed() ? 0 : plan.length()));
        }
        List<SweepStep> steps =
                IntStream.range(0, plan.length()).mapToObj(plan::step).toList();
        Deque<ViablePatterns> viableStack = new ArrayDeque<>(List.of(ViablePatterns.atTheEnd(plan.lastPattern())));
        if (!sweepBackwards(steps, viableStack, scheduler)) {
            return Optional.empty();
        }
        viableStack.pop();
        StateLayer layer = StateLayer.first(plan.patternLimit());
        for (SweepStep step : steps) {
            StateLayer source = layer;
            StateLayer target = layer.successor();
            ViablePatterns viable = viableStack.pop();
            if (!scheduler.runParts(target.pages(), () -> new StatePageBuilder(step, viable, source, target)::build)) {
                return Optional.empty();
            }
            layer = target;
        }
        // A path with two free ends can be walked from either, so it counts twice.
        return Optional.of(layer.ways(plan.lastPattern()).shiftLeft(plan.freeEnds() / 2));
    }

    /**
     * Pushes the patterns that are viable before each step, from the last step to the first. On a long board the same
     * sets recur, so each is worked out only once. Returns false if the scheduler gave up.
     */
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
}
