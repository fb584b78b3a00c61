package dev.boardwalk.domain.knight.count;

import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Finds a knight's tour of a narrow or thin board, or proves that it has none, in time linear in the number of squares.
 * Like {@link TourCount}, it chooses the moves of one square in each step, and keeps only a <em>state</em>, which says
 * how the moves so far meet the squares just ahead. But it asks only which states can be reached. If the last state
 * can, it goes back from there to the first, and collects the moves on the way.
 *
 * <p>Along a stretch without holes the same sets of states recur, so the result of each step is cached. The way back
 * needs the set before every step, and those may not fit in memory. So only the first set of each segment of steps is
 * kept, and the others are worked out again.
 */
public final class TourSweep {
    /** Twelve slots are enough for a board six squares wide. Each further slot triples the number of patterns. */
    private static final int MOST_SLOTS = 12;

    /** The cache is emptied when it holds this many states, which take about 100 MB. */
    private static final long MOST_CACHED_STATES = 8_000_000;

    private final TourProblem problem;
    private final SweepPlan plan;
    private final int segmentLength;

    /**
     * The patterns that are viable before each step, and after the last. They are known from {@link #viableFrom} on.
     */
    private final ViablePatterns[] viable;

    private final Map<Map.Entry<SweepStep, ViablePatterns>, ViablePatterns> viableBefore = new HashMap<>();
    private final Map<ViablePatterns, ViablePatterns> distinctPatterns = new HashMap<>();
    private final Map<Transition, StateSet> statesAfter = new HashMap<>();
    private final Map<StateSet, StateSet> distinctStates = new HashMap<>();
    private final List<StateSet> segmentStarts = new ArrayList<>();
    private StateSet states = StateSet.FIRST;
    private int viableFrom;
    private int stepsDone;
    private long cachedStates;
    private long work;

    private record Transition(StateSet before, SweepStep step, ViablePatterns viable) {}

    private TourSweep(TourProblem problem, SweepPlan plan) {
        this.problem = problem;
        this.plan = plan;
        segmentLength = (int) Math.sqrt(plan.length());
        viable = new ViablePatterns[plan.length() + 1];
        viableFrom = plan.length();
        viable[viableFrom] = ViablePatterns.atTheEnd(plan.lastPattern());
    }

    /**
     * Prepares a sweep, or returns nothing if the board is too wide for one. The board must have two squares or more.
     * Its fixed ends must be different squares, and a move apart if the tour is closed.
     */
    public static Optional<TourSweep> of(TourProblem problem) {
        int width = problem.dimensions().shortSide();
        Optional<int[]> order = SweepOrder.greedy(problem.board(), Math.min(MOST_SLOTS, 2 * width - 1));
        if (order.isEmpty() && 2 * width <= MOST_SLOTS) {
            order = Optional.of(SweepOrder.byLines(problem));
        }
        return order.map(squares -> new TourSweep(problem, new SweepPlan(problem, squares)));
    }

    /**
     * Continues the sweep until it has handled about {@code effort} more patterns and states. After
     * {@link Outcome.GaveUp}, the next call carries on from the same point.
     */
    public Outcome<MoveSet, NoTour> run(long effort, Budget budget) {
        long workLimit = work + effort;
        while (stepsDone < plan.length() && states.size() > 0) {
            if (work > workLimit || budget.isSpent()) {
                return new Outcome.GaveUp<>();
            }
            if (viableFrom > 0) {
                stepBackwards();
            } else {
                if (stepsDone % segmentLength == 0) {
                    segmentStarts.add(states);
                }
                states = after(states, stepsDone++);
            }
        }
        return states.size() == 0 ? new Outcome.Impossible<>(new NoTour.Exhausted()) : collectMoves(budget);
    }

    private void stepBackwards() {
        ViablePatterns later = viable[viableFrom--];
        viable[viableFrom] = viableBefore.computeIfAbsent(Map.entry(plan.step(viableFrom), later), key -> {
            work += later.size();
            return distinctPatterns.computeIfAbsent(later.before(key.getKey()), Function.identity());
        });
    }

    private StateSet after(StateSet before, int turn) {
        if (cachedStates > MOST_CACHED_STATES) {
            statesAfter.clear();
            distinctStates.clear();
            cachedStates = 0;
        }
        return statesAfter.computeIfAbsent(new Transition(before, plan.step(turn), viable[turn + 1]), key -> {
            StateSet next = before.after(key.step(), key.viable());
            work += key.viable().size() + next.size();
            cachedStates += distinctStates.containsKey(next) ? 0 : next.size();
            return distinctStates.computeIfAbsent(next, Function.identity());
        });
    }

    /** Goes back from the last state to the first, one segment at a time, and returns the moves of one tour. */
    private Outcome<MoveSet, NoTour> collectMoves(Budget budget) {
        MoveSet moves = new MoveSet(problem.dimensions());
        int pattern = plan.lastPattern();
        long pairing = 0;
        for (int segment = segmentStarts.size() - 1; segment >= 0; segment--) {
            int first = segment * segmentLength;
            StateSet[] before = new StateSet[Math.min(segmentLength, plan.length() - first)];
            for (int i = 0; i < before.length; i++) {
                if (budget.isSpent()) {
                    return new Outcome.GaveUp<>();
                }
                before[i] = i == 0 ? segmentStarts.get(segment) : after(before[i - 1], first + i - 1);
            }
            for (int turn = first + before.length - 1; turn >= first; turn--) {
                StateSet.Predecessor earlier =
                        before[turn - first].predecessor(plan.step(turn), viable[turn + 1], pattern, pairing);
                plan.addMoves(turn, earlier.choice(), moves);
                pattern = earlier.pattern();
                pairing = earlier.pairing();
            }
        }
        return new Outcome.Found<>(moves);
    }
}
