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
import java.util.function.LongPredicate;
import java.util.function.Supplier;

/**
 * Counts knight's tours without listing them, by dynamic programming over a frontier. A sweep chooses the moves of one
 * square after another. Of the moves so far, it remembers only how they meet the squares just ahead: how many moves
 * each of those has, and which of them are ends of the same path. Partial tours that agree in this can be completed in
 * the same ways, so they are counted together, as one <em>state</em>.
 *
 * <p>A first sweep runs backwards to find which numbers of moves the rest of the board can still complete, the
 * {@link ViablePatterns}. The second runs forwards, and keeps states only for those. The number of states in one step
 * grows exponentially with the board's shorter side, but is bounded however long the other side is. The package's
 * description has an example.
 */
public final class TourCount {
    /**
     * The longest that a board's shorter side may be. A state has room for sixteen squares just ahead, and the sweep
     * needs two columns of them.
     */
    public static final int MAX_SHORT_SIDE = 8;

    /** A page holds the patterns that differ only in this many of their lowest digits. */
    private static final int PAGE_DIGITS = 7;

    private final TourProblem problem;
    private final SweepPlan plan;
    private final int pageDigits;

    /** The layer that the running step reads, or nothing while the first sweep runs. */
    private volatile Optional<StateLayer> current = Optional.empty();

    /**
     * Says where a count keeps its layers, each of which is all the states after one step.
     *
     * @param unpackedBytes how much of a layer may stay unpacked, which saves time
     * @param store holds a layer to go on from, or takes layers that do not stay in memory
     * @param storesNext given the unpacked size of a layer, says whether the next one goes to the store
     */
    public record Storage(long unpackedBytes, Optional<LayerStore> store, LongPredicate storesNext) {
        public static Storage inMemory(long unpackedBytes) {
            return new Storage(unpackedBytes, Optional.empty(), bytes -> false);
        }
    }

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
        this(board, start, closed, PAGE_DIGITS);
    }

    /** Prepares the same count with pages of another size, which changes only its speed and its use of memory. */
    public TourCount(Board board, Optional<Square> start, boolean closed, int pageDigits) {
        if (board.dimensions().shortSide() > MAX_SHORT_SIDE
                || (start.isPresent() && (closed || !board.contains(start.get())))) {
            throw new IllegalArgumentException("No sweep counts " + board + " from " + start);
        }
        problem = new TourProblem(board, start, Optional.empty(), closed);
        plan = new SweepPlan(problem, SweepOrder.byLines(problem));
        this.pageDigits = Math.min(pageDigits, plan.slots() + 1);
    }

    public TourProblem problem() {
        return problem;
    }

    /** Names the order of the steps and the form of the pages. A count can go on only from a layer with its own layout. */
    public String layoutName() {
        return "lines-1/" + pageDigits;
    }

    /** The number of steps in each sweep, which is the number of squares. */
    public int stepCount() {
        return plan.length();
    }

    /** Estimates the count. While it runs, the estimate shrinks if the layers so far are smaller than expected. */
    public TourForecast forecast() {
        TourForecast whole = new TourForecast(plan, problem.dimensions().shortSide());
        return current.map(layer -> whole.knowing(layer.steps(), layer.bytes())).orElse(whole);
    }

    /** How many steps of the second sweep are done, with the share of the running one. Any thread may ask. */
    public double stepsDone() {
        return current.map(layer -> layer.steps() + layer.shareReleased()).orElse(0.0);
    }

    /** Returns the number of tours, or nothing if the scheduler gave up. */
    public Optional<BigInteger> count(WorkScheduler scheduler, Storage storage) {
        if (plan.length() <= 1) {
            return Optional.of(BigInteger.valueOf(problem.closed() ? 0 : plan.length()));
        }
        StateLayer layer = firstLayer(storage);
        Deque<ViablePatterns> viableStack = new ArrayDeque<>(List.of(ViablePatterns.atTheEnd(plan.lastPattern())));
        if (!sweepBackwards(layer.steps() + 1, viableStack, scheduler)) {
            return Optional.empty();
        }
        try {
            while (layer.steps() < plan.length()) {
                current = Optional.of(layer);
                StateLayer next =
                        layer.successor(storage.storesNext().test(layer.bytes()) ? storage.store() : Optional.empty());
                if (!step(layer, viableStack.pop(), next, scheduler)) {
                    return Optional.empty();
                }
                next.complete();
                layer = next;
            }
        } finally {
            // After an OutOfMemoryError, the caller needs the memory to report it.
            current = Optional.empty();
        }
        // A path with two free ends can be walked from either, so it counts twice.
        return Optional.of(layer.ways(plan.lastPattern()).shiftLeft(plan.freeEnds() / 2));
    }

    private StateLayer firstLayer(Storage storage) {
        int pageSize = SweepStep.placeValue(pageDigits);
        StateLayer.Layout layout = new StateLayer.Layout(
                new PagePacking(pageSize, plan.slots()),
                (plan.patternLimit() + pageSize - 1) / pageSize,
                storage.unpackedBytes());
        return storage.store()
                .flatMap(store -> store.saved().map(summary -> StateLayer.saved(layout, store, summary)))
                .orElseGet(() -> StateLayer.first(layout));
    }

    /** Builds the next layer, and frees the one before as it goes. Returns false if the scheduler gave up. */
    private boolean step(StateLayer source, ViablePatterns viable, StateLayer target, WorkScheduler scheduler) {
        SweepStep step = plan.step(source.steps());
        PageGroups groups = new PageGroups(source, step.changedDigits() >> pageDigits);
        return scheduler.runParts(target.pageCount(), () -> {
            StatePageBuilder builder = new StatePageBuilder(step, viable, source, target);
            return part -> groups.build(part, builder::build);
        });
    }

    /**
     * Pushes the patterns that are viable before each step, from the last step back to {@code firstStep}. On a long board
     * the same sets recur, so each is worked out only once. Returns false if the scheduler gave up.
     */
    private boolean sweepBackwards(int firstStep, Deque<ViablePatterns> viableStack, WorkScheduler scheduler) {
        Map<Map.Entry<SweepStep, ViablePatterns>, ViablePatterns> known = new HashMap<>();
        for (int index = plan.length() - 1; index >= firstStep; index--) {
            SweepStep step = plan.step(index);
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
