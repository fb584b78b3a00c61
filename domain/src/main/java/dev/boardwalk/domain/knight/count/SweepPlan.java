package dev.boardwalk.domain.knight.count;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The steps of a <em>sweep</em>, in which {@link TourCount} or {@link TourSweep} chooses the knight's moves of one
 * square after another, in a given order. The <em>frontier</em> is the unvisited squares that are a knight's move from
 * a visited one. The plan gives each of them a numbered <em>slot</em>, which is reused once the square is visited. On a
 * long board the same few steps recur, so equal ones share one object.
 */
final class SweepPlan {
    private final Dimensions size;
    private final int[] order;
    private final int freeEnds;
    private final boolean hasEnds;
    private final int[] slotOf;
    private final byte[] earlierNeighbours;
    private final boolean[] done;
    private final BitSet taken = new BitSet();

    /** For each step, one bit for each direction that leads to a later square. */
    private final byte[] laterDirections;

    /** For each step, the number of squares in the frontier after it. */
    private final byte[] frontierSizes;

    private final List<SweptSquare> squares = new ArrayList<>();
    private final IdentityHashMap<SweptSquare, SweepStep> steps = new IdentityHashMap<>();
    private int slots;

    SweepPlan(TourProblem problem, int[] order) {
        this.order = order;
        size = problem.dimensions();
        done = problem.board().holesByIndex();
        slotOf = new int[done.length];
        earlierNeighbours = new byte[done.length];
        laterDirections = new byte[order.length];
        frontierSizes = new byte[order.length];
        TourEnds ends = new TourEnds(problem);
        freeEnds = ends.free();
        hasEnds = !ends.isLoop();
        Map<SweptSquare, SweptSquare> distinct = new HashMap<>();
        for (int turn = 0; turn < order.length; turn++) {
            squares.add(distinct.computeIfAbsent(visit(turn, ends), Function.identity()));
        }
    }

    private SweptSquare visit(int turn, TourEnds ends) {
        int index = order[turn];
        Square square = size.squareAt(index);
        done[index] = true;
        SweptSquare.FrontierSquare own =
                new SweptSquare.FrontierSquare(slotOf[index], Math.min(2, earlierNeighbours[index]));
        if (own.mostMoves() > 0) {
            taken.clear(own.slot());
        }
        List<SweptSquare.FrontierSquare> later = new ArrayList<>();
        for (int direction = 0; direction < Jumps.COUNT; direction++) {
            Square target = Jumps.from(square, direction);
            if (size.contains(target) && !done[size.indexOf(target)]) {
                later.add(addToFrontier(size.indexOf(target)));
                laterDirections[turn] |= (byte) (1 << direction);
            }
        }
        frontierSizes[turn] = (byte) taken.cardinality();
        return new SweptSquare(own, later, ends.at(square));
    }

    private SweptSquare.FrontierSquare addToFrontier(int index) {
        if (earlierNeighbours[index] == 0) {
            slotOf[index] = taken.nextClearBit(0);
            taken.set(slotOf[index]);
            slots = Math.max(slots, slotOf[index] + 1);
        }
        return new SweptSquare.FrontierSquare(slotOf[index], Math.min(2, earlierNeighbours[index]++));
    }

    /** The number of steps. */
    int length() {
        return order.length;
    }

    /** The most squares that the frontier ever has. */
    int slots() {
        return slots;
    }

    /** The number of squares in the frontier after a step. */
    int frontierSize(int turn) {
        return frontierSizes[turn];
    }

    SweptSquare square(int turn) {
        return squares.get(turn);
    }

    /** The number of the tour's ends whose square is not given. */
    int freeEnds() {
        return freeEnds;
    }

    /**
     * The {@linkplain SweepStep pattern} after the last step: the frontier is empty, and all the free ends are used.
     */
    int lastPattern() {
        return freeEnds * SweepStep.placeValue(slots);
    }

    /** Every pattern is less than this number. */
    int patternLimit() {
        return (freeEnds + 1) * SweepStep.placeValue(slots);
    }

    SweepStep step(int turn) {
        return steps.computeIfAbsent(squares.get(turn), square -> new SweepStep(square, slots, hasEnds));
    }

    /** Adds the moves that a choice makes in the given step. */
    void addMoves(int turn, MoveChoice choice, MoveSet moves) {
        int targets = choice.targets();
        for (int rest = laterDirections[turn] & 0xFF; rest != 0; rest &= rest - 1, targets >>= 1) {
            if ((targets & 1) != 0) {
                moves.toggle(order[turn], Integer.numberOfTrailingZeros(rest));
            }
        }
    }
}
