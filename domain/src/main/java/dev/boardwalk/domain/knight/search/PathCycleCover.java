package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.search.Budget;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * As many moves as a tour has, at most two at a square and one at a fixed end. They form one path and some loops, or
 * loops alone for a closed tour. Moves join squares of different colours, so this is a bipartite matching: it is
 * found by augmenting paths, and if there is none, there is no tour.
 */
final class PathCycleCover {
    private static final int NONE = -1;
    private static final int MOST_RANDOM_END_STEPS = 4096;

    private final KnightGraph graph;
    private final MoveSet moves;
    private final MoveSet chosen;
    private final RandomGenerator random;
    private final int[] seenIn;
    private final byte[] reachedBy;
    private final int[] queue;
    /** The moves toggled since {@link #keep}, each as its square's index times eight plus its direction. */
    private int[] undoLog = new int[64];

    private int undoLogSize;
    private int searches;

    /** How filling ended. */
    enum FillResult {
        FULL,
        IMPOSSIBLE,
        GAVE_UP
    }

    PathCycleCover(KnightGraph graph, RandomGenerator random) {
        this.graph = graph;
        this.random = random;
        moves = graph.moves();
        chosen = new MoveSet(graph.dimensions());
        seenIn = new int[(int) graph.dimensions().area()];
        reachedBy = new byte[seenIn.length];
        queue = new int[graph.squares().length];
    }

    MoveSet chosen() {
        return chosen;
    }

    /** Going through both colours in order keeps the squares with room just ahead, so the paths stay short. */
    FillResult fill(Budget budget) {
        int missing = graph.squares().length - (graph.isLoop() ? 0 : 1);
        int freeEndsLeft = graph.freeEnds(0) + graph.freeEnds(1);
        for (int index : graph.squares()) {
            while (missing > 0 && spareCapacity(index) > 0 && augment(index, NONE, NONE)) {
                commit();
                if (--missing % 256 == 255 && budget.isSpent()) {
                    return FillResult.GAVE_UP;
                }
            }
            // A square that finds no path now never will.
            freeEndsLeft -= missing > 0 ? spareCapacity(index) : 0;
            if (freeEndsLeft < 0) {
                return FillResult.IMPOSSIBLE;
            }
        }
        if (missing > 0) {
            return FillResult.IMPOSSIBLE;
        }
        Arrays.stream(graph.squares())
                .filter(index -> spareCapacity(index) > 0)
                .boxed()
                .toList()
                .forEach(this::randomiseFreeEnd);
        return FillResult.FULL;
    }

    /** Lets a free end drift, since filling leaves it in the last corner. */
    private void randomiseFreeEnd(int end) {
        int at = end;
        for (int step = Math.min(graph.squares().length, MOST_RANDOM_END_STEPS); step > 0; step--) {
            int unused = moves.at(at) & ~chosen.at(at);
            if (unused != 0 && spareCapacity(at) > 0) {
                int direction = randomDirection(unused);
                int dropped = makeRoom(moves.target(at, direction));
                if (dropped != NONE) {
                    toggle(at, direction);
                    at = dropped;
                }
            }
        }
        commit();
    }

    /** Takes in an unused move and mends the rest around it. If that fails, the caller must {@link #undo}. */
    boolean force(int index, int direction) {
        int target = moves.target(index, direction);
        int droppedHere = makeRoom(index);
        int droppedThere = makeRoom(target);
        toggle(index, direction);
        if (droppedHere == NONE || droppedThere == NONE) {
            return droppedHere != droppedThere;
        }
        return augment(random.nextBoolean() ? droppedHere : droppedThere, index, target);
    }

    /** Drops a move at a full square, and returns the square at its other end. */
    private int makeRoom(int index) {
        if (spareCapacity(index) > 0) {
            return NONE;
        }
        int direction = randomDirection(chosen.at(index));
        toggle(index, direction);
        return moves.target(index, direction);
    }

    /** Adds a move at {@code from} along the shortest alternating path that spares the move between two squares. */
    private boolean augment(int from, int keptOne, int keptOther) {
        int firstDirection = random.nextInt(Jumps.COUNT);
        seenIn[from] = ++searches;
        queue[0] = from;
        for (int head = 0, tail = 1; head < tail; head++) {
            int at = queue[head];
            int unused = moves.at(at) & ~chosen.at(at);
            for (int i = 0; i < Jumps.COUNT; i++) {
                int direction = (firstDirection + 3 * i) % Jumps.COUNT;
                if ((unused >> direction & 1) == 0 || !visit(at, direction)) {
                    continue;
                }
                int across = moves.target(at, direction);
                if (spareCapacity(across) > 0) {
                    flip(from, across);
                    return true;
                }
                for (int rest = chosen.at(across); rest != 0; rest &= rest - 1) {
                    int onward = Integer.numberOfTrailingZeros(rest);
                    int next = moves.target(across, onward);
                    boolean isKept =
                            (across == keptOne && next == keptOther) || (across == keptOther && next == keptOne);
                    if (!isKept && visit(across, onward)) {
                        queue[tail++] = next;
                    }
                }
            }
        }
        return false;
    }

    private boolean visit(int index, int direction) {
        int target = moves.target(index, direction);
        if (seenIn[target] == searches) {
            return false;
        }
        seenIn[target] = searches;
        reachedBy[target] = (byte) direction;
        return true;
    }

    private void flip(int from, int to) {
        for (int at = to; at != from; ) {
            int back = Jumps.opposite(reachedBy[at]);
            toggle(at, back);
            at = moves.target(at, back);
        }
    }

    void toggle(int index, int direction) {
        if (undoLogSize == undoLog.length) {
            undoLog = Arrays.copyOf(undoLog, 2 * undoLogSize);
        }
        undoLog[undoLogSize++] = index * Jumps.COUNT + direction;
        chosen.toggle(index, direction);
    }

    void commit() {
        undoLogSize = 0;
    }

    /** Goes back to the moves as they were last kept. */
    void rollBack() {
        while (undoLogSize > 0) {
            int move = undoLog[--undoLogSize];
            chosen.toggle(move / Jumps.COUNT, move % Jumps.COUNT);
        }
    }

    /** One of the directions in a mask, at random. */
    int randomDirection(int directions) {
        int rest = directions;
        for (int skip = random.nextInt(Integer.bitCount(directions)); skip > 0; skip--) {
            rest &= rest - 1;
        }
        return Integer.numberOfTrailingZeros(rest);
    }

    private int spareCapacity(int index) {
        return graph.capacity(index) - chosen.degree(index);
    }
}
