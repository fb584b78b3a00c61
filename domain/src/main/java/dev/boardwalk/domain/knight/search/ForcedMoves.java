package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.NoTour;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * Follows what a tour has no choice about. A square with no move to spare uses them all, and a square whose moves
 * are settled is no longer a way out for its other neighbours.
 */
final class ForcedMoves {
    private final KnightGraph graph;
    private final MoveSet open;
    private final MoveSet forced;
    private final UnionFind paths;
    private final Deque<Integer> pending = new ArrayDeque<>();
    private final int[] freeEnds;
    private int forcedMoves;

    ForcedMoves(KnightGraph graph) {
        this.graph = graph;
        open = new MoveSet(graph.dimensions());
        forced = new MoveSet(graph.dimensions());
        paths = new UnionFind((int) graph.dimensions().area());
        freeEnds = new int[] {graph.freeEnds(0), graph.freeEnds(1)};
        for (int index : graph.squares()) {
            open.set(index, graph.moves().at(index));
            if (open.degree(index) <= graph.capacity(index)) {
                pending.add(index);
            }
        }
    }

    /** A loop that the forced moves close too early. Other contradictions are left for {@link Cover} to find. */
    Optional<NoTour> findEarlyLoop() {
        while (!pending.isEmpty()) {
            int index = pending.remove();
            boolean settled = forced.degree(index) >= graph.capacity(index);
            if (!settled && forced.degree(index) + open.degree(index) > fewestMoves(index)) {
                continue;
            }
            for (int rest = open.at(index); rest != 0; rest &= rest - 1) {
                int direction = Integer.numberOfTrailingZeros(rest);
                int target = open.target(index, direction);
                open.toggle(index, direction);
                pending.add(target);
                if (!settled && !force(index, direction)) {
                    return Optional.of(new NoTour.ForcedLoop(graph.dimensions().squareAt(index)));
                }
            }
        }
        return Optional.empty();
    }

    private int fewestMoves(int index) {
        return freeEnds[graph.colour(index)] > 0 ? 1 : graph.capacity(index);
    }

    /** Returns false if the move closes a loop that is not the whole tour. */
    private boolean force(int index, int direction) {
        forced.toggle(index, direction);
        forcedMoves++;
        return paths.union(index, forced.target(index, direction))
                || (graph.isLoop() && forcedMoves == graph.squares().length);
    }
}
