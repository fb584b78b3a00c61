package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.search.Budget;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * A set of knight's moves that would be a tour if it were all in one piece. {@link TourSearch} starts from such a
 * cover, and merges its pieces. A cover has as many moves as a tour, with at most two at a square and one at a fixed
 * end, which is the square's <em>capacity</em>. The moves form one path and some loops, or only loops when a closed
 * tour is wanted.
 *
 * <p>Every move joins squares of different colours, so choosing the moves is a bipartite matching problem, in which a
 * square can be matched twice. It is solved by augmenting paths. Such a path runs between two squares with spare
 * capacity, and alternates between unchosen and chosen moves, so swapping the two kinds along it gains one move. Each
 * path is found by breadth-first search, which takes linear time at worst and is usually far quicker. Every tour is a
 * cover, so if there is no cover, there is no tour.
 */
final class PathCycleCover {
    private static final int NONE = -1;
    private static final int MOST_RANDOM_END_STEPS = 4096;

    private final KnightGraph graph;
    private final MoveSet moves;
    private final MoveSet chosen;
    private final RandomGenerator random;
    /** For each square, the number of the last search that saw it. This saves clearing the array between searches. */
    private final int[] seenIn;

    private final byte[] reachedBy;
    private final int[] queue;
    /**
     * The moves toggled since the last {@link #commit}. Each is stored as its square's index times eight, plus its
     * direction.
     */
    private int[] undoLog = new int[64];

    private int undoLogSize;
    private int searches;

    /** Whether {@link #fill} found a cover, proved that there is none, or ran out of budget. */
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

    /**
     * Chooses the moves of a cover. It takes the squares in reading order, whatever their colour. That keeps squares
     * with spare capacity just ahead, so the augmenting paths stay short.
     */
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
            // A square that has no augmenting path now will never have one, so it can only be a free end of the tour.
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

    /**
     * Moves a free end by a random walk, because filling tends to leave it in the last corner. Each step adds a move at
     * the end, and drops one at the square that this move reaches.
     */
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

    /**
     * Adds an unchosen move, drops the moves that are in its way, and mends the cover around it. If it returns false,
     * the caller must call {@link #rollBack}.
     */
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

    /**
     * Drops a random move at a square that has no spare capacity, and returns the square at the move's other end.
     * Returns {@link #NONE} if there was room already.
     */
    private int makeRoom(int index) {
        if (spareCapacity(index) > 0) {
            return NONE;
        }
        int direction = randomDirection(chosen.at(index));
        toggle(index, direction);
        return moves.target(index, direction);
    }

    /**
     * Gives {@code from} one more move, by the shortest augmenting path that does not drop the move between
     * {@code keptOne} and {@code keptOther}. Returns false if there is no such path.
     */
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

    /** Swaps the chosen and the unchosen moves along the path that the search found. */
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

    /** Makes the changes so far permanent. */
    void commit() {
        undoLogSize = 0;
    }

    /** Undoes every change since the last {@link #commit}. */
    void rollBack() {
        while (undoLogSize > 0) {
            int move = undoLog[--undoLogSize];
            chosen.toggle(move / Jumps.COUNT, move % Jumps.COUNT);
        }
    }

    /** Picks at random one of the directions whose bits are set. */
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
