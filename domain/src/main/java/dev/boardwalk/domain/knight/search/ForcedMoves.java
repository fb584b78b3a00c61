package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.NoTour;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/**
 * Proves that there is no tour, by finding moves that every tour must use and that close a loop, or join the two fixed
 * ends, too early. The method is constraint propagation, in about linear time. It repeats two rules until nothing
 * changes:
 *
 * <ul>
 *   <li>A square that has only as many possible moves as it needs must use them all. For example, a closed tour uses
 *       both moves of a corner.
 *   <li>A square whose forced moves fill its capacity can use no others, so its other neighbours each lose a possible
 *       move.
 * </ul>
 *
 * <p>A square's <em>capacity</em> is the most moves that a tour can have there: 1 at a fixed end, and otherwise 2. This
 * is one of the {@link NoTourProofs}.
 */
final class ForcedMoves {
    private final KnightGraph graph;
    /** The moves that are neither forced nor ruled out so far. */
    private final MoveSet open;

    private final MoveSet forced;
    private final UnionFind paths;
    private final Deque<Integer> pending = new ArrayDeque<>();
    private final int[] freeEnds;
    private final Optional<NoTour> earlyLoop;
    private int forcedMoves;
    private Optional<NoTour> earlyPath = Optional.empty();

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
        earlyLoop = findEarlyLoop();
    }

    Optional<NoTour> earlyLoop() {
        return earlyLoop;
    }

    /**
     * Looks for a loop of forced moves that is not the whole tour. Other contradictions are left for
     * {@link PathCycleCover} to find.
     */
    private Optional<NoTour> findEarlyLoop() {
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

    /**
     * A path of forced moves between the fixed ends that leaves squares out, if the search for a loop came across one.
     */
    Optional<NoTour> earlyPath() {
        return earlyPath;
    }

    /**
     * The number of moves that a square needs. One is enough if a free end of the tour could fall on the square's
     * colour.
     */
    private int fewestMoves(int index) {
        return freeEnds[graph.colour(index)] > 0 ? 1 : graph.capacity(index);
    }

    /** Returns false if the move closes a loop that is not the whole tour. */
    private boolean force(int index, int direction) {
        forced.toggle(index, direction);
        forcedMoves++;
        if (!paths.union(index, forced.target(index, direction))) {
            return graph.isLoop() && forcedMoves == graph.squares().length;
        }
        if (earlyPath.isEmpty() && forcedMoves < graph.squares().length - 1 && endsAreJoined()) {
            earlyPath = Optional.of(new NoTour.ForcedPath(graph.dimensions().squareAt(index)));
        }
        return true;
    }

    private boolean endsAreJoined() {
        Optional<Integer> startsPath = graph.problem().start().map(this::pathThrough);
        return startsPath.isPresent() && startsPath.equals(graph.problem().end().map(this::pathThrough));
    }

    private int pathThrough(Square square) {
        return paths.find(graph.dimensions().indexOf(square));
    }
}
