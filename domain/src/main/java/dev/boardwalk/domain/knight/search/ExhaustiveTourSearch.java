package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.search.Outcome;
import java.util.Arrays;

/**
 * A depth-first search through every path, for boards of up to 64 free squares, so that a set of squares fits in one
 * word. It abandons a path as soon as the unvisited squares are cut off or have too many dead ends. The time is
 * exponential in the worst case, but it can prove that there is no tour when no cheaper proof applies. The search keeps
 * its own stack, so it can be paused and resumed.
 */
final class ExhaustiveTourSearch {
    static final int MOST_SQUARES = Long.SIZE;

    private final KnightGraph graph;
    private final int size;
    private final long[] neighbours;
    /** The squares on which a path may end: the fixed end if there is one, and otherwise all of them. */
    private final long allowedEnds;
    /** For each depth, the squares not yet tried there. */
    private final long[] untried;

    private final int[] path;
    private long unvisited;
    private int depth;

    /** Prepares the search. If the problem has only one fixed end, that end must be its start. */
    ExhaustiveTourSearch(KnightGraph graph) {
        this.graph = graph;
        size = graph.squares().length;
        neighbours = new long[size];
        for (int one = 0; one < size; one++) {
            for (int other = 0; other < size; other++) {
                neighbours[one] |= Jumps.areOneMoveApart(square(one), square(other)) ? 1L << other : 0;
            }
        }
        unvisited = -1L >>> (Long.SIZE - size);
        allowedEnds = graph.problem().end().map(this::bit).orElse(unvisited);
        path = new int[size];
        untried = new long[size];
        untried[0] = graph.problem().start().map(this::bit).orElse(graph.isLoop() ? 1 : unvisited);
    }

    /**
     * Continues the search for at most this many steps. After {@link Outcome.GaveUp}, the next call carries on from the
     * same point.
     */
    Outcome<Tour, NoTour> run(int steps) {
        for (int step = 0; step < steps; step++) {
            if (untried[depth] == 0) {
                if (depth == 0) {
                    return new Outcome.Impossible<>(new NoTour.Exhausted());
                }
                unvisited |= 1L << path[--depth];
                continue;
            }
            int next = Long.numberOfTrailingZeros(untried[depth]);
            untried[depth] &= untried[depth] - 1;
            path[depth] = next;
            long rest = unvisited & ~(1L << next);
            if (rest == 0) {
                return new Outcome.Found<>(Tour.through(
                        graph.dimensions(),
                        Arrays.stream(path).mapToObj(this::square).toList()));
            }
            if (canFinish(next, rest)) {
                unvisited = rest;
                untried[++depth] = neighbours[next] & rest;
            }
        }
        return new Outcome.GaveUp<>();
    }

    /**
     * Whether a path that has come to {@code head} might still visit all the {@code rest}. They must all be reachable.
     * A square with a way in but no way out must be the tour's last, so there can be only one such square.
     */
    private boolean canFinish(int head, long rest) {
        long lastSquares = rest & (graph.isLoop() ? neighbours[path[0]] : allowedEnds);
        long usable = rest | 1L << head;
        long reached = neighbours[head] & rest;
        long examined = 0;
        while (reached != examined && lastSquares != 0) {
            int at = Long.numberOfTrailingZeros(reached & ~examined);
            examined |= 1L << at;
            reached |= neighbours[at] & rest;
            if (Long.bitCount(neighbours[at] & usable) < 2) {
                lastSquares &= 1L << at;
            }
        }
        return lastSquares != 0 && reached == rest;
    }

    private Square square(int number) {
        return graph.dimensions().squareAt(graph.squares()[number]);
    }

    private long bit(Square square) {
        return 1L << Arrays.binarySearch(graph.squares(), graph.dimensions().indexOf(square));
    }
}
