package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.NoTour;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Proves that there is no tour, by finding moves that every tour must use and that finish it too early: they close a
 * loop, or join the two ends, while other squares are left. The method is constraint propagation, in about linear time.
 * It repeats three rules until nothing changes:
 *
 * <ul>
 *   <li>A square that has only as many possible moves as it needs must use them all. For example, a closed tour uses
 *       both moves of a corner.
 *   <li>A square whose forced moves fill its capacity can use no others, so its other neighbours each lose a possible
 *       move.
 *   <li>A square that is left with one move must be an end of the tour. Once no free end can fall on a colour, all the
 *       other squares of that colour need two moves.
 * </ul>
 */
final class ForcedMoves {
    private final KnightGraph graph;

    /** The moves that are neither forced nor ruled out so far. */
    private final MoveSet open;

    private final MoveSet forced;
    private final UnionFind paths;
    private final Deque<Integer> pending = new ArrayDeque<>();
    private final int[] freeEnds;

    /** The squares that are known to be ends of the tour. */
    private final List<Integer> ends = new ArrayList<>();

    private int forcedMoves;

    ForcedMoves(KnightGraph graph) {
        this.graph = graph;
        open = new MoveSet(graph.dimensions());
        forced = new MoveSet(graph.dimensions());
        paths = new UnionFind((int) graph.dimensions().area());
        freeEnds = new int[] {graph.freeEnds(0), graph.freeEnds(1)};
        for (int index : graph.squares()) {
            open.set(index, graph.moves().at(index));
            if (graph.capacity(index) == 1) {
                ends.add(index);
            }
        }
        examineSquaresWithFewMoves();
    }

    /** Looks for forced moves that finish too early. Other contradictions are left for {@link PathCycleCover} to find. */
    Optional<NoTour> findEarlyFinish() {
        while (!pending.isEmpty()) {
            int index = pending.remove();
            int possible = forced.degree(index) + open.degree(index);
            if (possible == 1 && capacity(index) == 2 && freeEnds[graph.colour(index)] > 0) {
                freeEnds[graph.colour(index)]--;
                ends.add(index);
                examineSquaresWithFewMoves();
            }
            boolean settled = forced.degree(index) >= capacity(index);
            if (!settled && possible > fewestMoves(index)) {
                continue;
            }
            for (int rest = open.at(index); rest != 0; rest &= rest - 1) {
                int direction = Integer.numberOfTrailingZeros(rest);
                open.toggle(index, direction);
                pending.add(open.target(index, direction));
                Optional<NoTour> proof = settled ? Optional.empty() : force(index, direction);
                if (proof.isPresent()) {
                    return proof;
                }
            }
        }
        return Optional.empty();
    }

    private void examineSquaresWithFewMoves() {
        for (int index : graph.squares()) {
            if (forced.degree(index) + open.degree(index) <= capacity(index)) {
                pending.add(index);
            }
        }
    }

    private int capacity(int index) {
        return ends.contains(index) ? 1 : 2;
    }

    /**
     * The number of moves that a square needs. One is enough if a free end of the tour could fall on the square's
     * colour.
     */
    private int fewestMoves(int index) {
        return freeEnds[graph.colour(index)] > 0 ? 1 : capacity(index);
    }

    /** Adds a forced move, and returns a proof if it finishes the tour before every square is visited. */
    private Optional<NoTour> force(int index, int direction) {
        forced.toggle(index, direction);
        forcedMoves++;
        Square square = graph.dimensions().squareAt(index);
        if (!paths.union(index, forced.target(index, direction))) {
            boolean isWholeTour = graph.isLoop() && forcedMoves == graph.squares().length;
            return isWholeTour ? Optional.empty() : Optional.of(new NoTour.ForcedLoop(square));
        }
        boolean endsJoined = ends.size() == 2 && paths.find(ends.get(0)) == paths.find(ends.get(1));
        return endsJoined && forcedMoves < graph.squares().length - 1
                ? Optional.of(new NoTour.ForcedPath(square))
                : Optional.empty();
    }
}
