package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Lists the tours from one start by backtracking, in a fixed order, and keeps only the current path in memory. From each
 * square it tries first the move with the fewest exits, as in Warnsdorff's rule, and breaks ties by direction. An exit
 * of a square is an unvisited square a move away.
 *
 * <p>An unvisited square with fewer than two exits can only be the next square or the last one. A path that leaves more
 * such squares than that is abandoned at once. If no tour comes for long all the same, {@link TourLookahead} says how far to go back.
 */
public final class TourLister {
    private static final int STEPS_BETWEEN_BUDGET_CHECKS = 1 << 14;

    /** The first lookahead comes after this many checks without a tour. */
    private static final int FIRST_PATIENCE = 4;

    private static final int LOOKAHEAD_EFFORT_PER_CHECK = 4;

    private final Board board;
    private final Dimensions size;
    private final MoveSet moves;
    private final Square start;
    private final boolean closed;
    private final boolean[] visited;
    private final int[] exits;
    private final int[] path;
    private final byte[] directions;

    /** For each square of the path, the directions not yet tried. Each takes four bits, as its number plus one. */
    private final int[] untried;

    private final int[] sortKeys = new int[Jumps.COUNT];

    /** The number of unvisited squares that have fewer than two exits. */
    private int deadEnds;

    private int length;
    private int steps;
    private long checksWithoutTour;
    private long patience = FIRST_PATIENCE;

    /** The lookahead has kept this many squares of the path, so it need not look at them again. */
    private int lookedAt = 1;

    /** The start must be on the board. If {@code closed} is set, each loop is listed in one direction only. */
    public TourLister(Board board, Square start, boolean closed) {
        this.board = board;
        this.start = start;
        this.closed = closed;
        KnightGraph graph = new KnightGraph(TourProblem.anyTour(board));
        size = board.dimensions();
        moves = graph.moves();
        visited = board.holesByIndex();
        exits = new int[visited.length];
        for (int index : graph.squares()) {
            exits[index] = moves.degree(index);
            deadEnds += exits[index] < 2 ? 1 : 0;
        }
        path = new int[graph.squares().length];
        directions = new byte[path.length - 1];
        untried = new int[path.length];
        enter(size.indexOf(start));
    }

    /** Returns the next tour. After {@link Outcome.GaveUp}, the next call carries on from the same point. */
    public Outcome<Tour, NoTour> next(Budget budget) {
        while (length > 0) {
            if (length == path.length) {
                leave();
                if (!closed || path.length > 2) {
                    checksWithoutTour = 0;
                    return new Outcome.Found<>(new Tour(size, start, directions.clone()));
                }
            } else if (++steps % STEPS_BETWEEN_BUDGET_CHECKS == 0) {
                if (budget.isSpent()) {
                    return new Outcome.GaveUp<>();
                }
                if (++checksWithoutTour >= patience) {
                    leaveHopelessSquares(budget);
                }
            } else if (untried[length - 1] == 0 || (closed && length > 1 && !canClose())) {
                leave();
            } else {
                int direction = (untried[length - 1] & 15) - 1;
                untried[length - 1] >>>= 4;
                directions[length - 1] = (byte) direction;
                enter(moves.target(path[length - 1], direction));
            }
        }
        return new Outcome.Impossible<>(new NoTour.Exhausted());
    }

    private void leaveHopelessSquares(Budget budget) {
        List<Square> squares =
                Arrays.stream(path, 0, length).mapToObj(size::squareAt).toList();
        List<Square> ends = new ArrayList<>();
        for (int rest = closed ? untried[0] : 0; rest != 0; rest >>>= 4) {
            ends.add(size.squareAt(moves.target(path[0], (rest & 15) - 1)));
        }
        int kept = new TourLookahead(board, squares, ends, LOOKAHEAD_EFFORT_PER_CHECK * patience, budget)
                .squaresToKeep(lookedAt);
        checksWithoutTour = 0;
        if (kept == length) {
            // The lookahead did not help, so the next one comes later, tries harder and starts afresh.
            patience *= 2;
            lookedAt = 1;
        } else {
            patience = FIRST_PATIENCE;
            lookedAt = kept;
        }
        while (length > kept) {
            leave();
        }
    }

    /**
     * A loop must come home by a move that has not been tried as a first move yet. Otherwise it has been listed already,
     * in the other direction.
     */
    private boolean canClose() {
        for (int rest = untried[0]; rest != 0; rest >>>= 4) {
            if (!visited[moves.target(path[0], (rest & 15) - 1)]) {
                return true;
            }
        }
        return false;
    }

    private void enter(int index) {
        visited[index] = true;
        deadEnds -= exits[index] < 2 ? 1 : 0;
        int count = 0;
        for (int rest = moves.at(index); rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            int target = moves.target(index, direction);
            if (!visited[target]) {
                deadEnds += --exits[target] == 1 ? 1 : 0;
                sortKeys[count++] = exits[target] * Jumps.COUNT + direction;
            }
        }
        path[length++] = index;
        untried[length - 1] = worthTrying(count);
    }

    /** Packs the directions that leave at most one dead end behind, with the fewest exits in the lowest bits. */
    private int worthTrying(int count) {
        Arrays.sort(sortKeys, 0, count);
        if (count > 0 && sortKeys[0] < Jumps.COUNT && length + 1 < path.length) {
            // A square has no exit left, so the knight must go there now, and could not go on.
            return 0;
        }
        int packed = 0;
        for (int i = count - 1; i >= 0; i--) {
            boolean isDeadEnd = sortKeys[i] / Jumps.COUNT < 2;
            // The first moves of a loop are also its ways home, so none of them may be left out.
            if (deadEnds - (isDeadEnd ? 1 : 0) <= 1 || length == 1) {
                packed = packed << 4 | (sortKeys[i] % Jumps.COUNT + 1);
            }
        }
        return packed;
    }

    private void leave() {
        int index = path[--length];
        lookedAt = Math.min(lookedAt, Math.max(1, length));
        for (int rest = moves.at(index); rest != 0; rest &= rest - 1) {
            int target = moves.target(index, Integer.numberOfTrailingZeros(rest));
            if (!visited[target]) {
                deadEnds -= exits[target]++ == 1 ? 1 : 0;
            }
        }
        deadEnds += exits[index] < 2 ? 1 : 0;
        visited[index] = false;
    }
}
