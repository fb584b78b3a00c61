package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks at the squares that the knight has yet to visit, for the two signs of a lost game that a player can see. Each
 * takes time in proportion to the size of the board. A game can be lost without showing either.
 */
public final class UnvisitedSquares {
    private final Board shape;
    private final Square knight;
    private final Set<Square> visited;

    public UnvisitedSquares(KnightBoard board, List<Square> path) {
        shape = board.shape();
        knight = KnightBoard.knightOf(path);
        visited = Set.copyOf(path);
    }

    /** The number of unvisited squares that are one jump from a square. */
    public int exitsFrom(Square square) {
        return neighboursOf(square).size();
    }

    /** The squares that no run of jumps can reach any more, in reading order. */
    public List<Square> cutOff() {
        Set<Square> reached = new HashSet<>(neighboursOf(knight));
        Deque<Square> toExplore = new ArrayDeque<>(reached);
        while (!toExplore.isEmpty()) {
            neighboursOf(toExplore.remove()).stream().filter(reached::add).forEach(toExplore::add);
        }
        return all().filter(square -> !reached.contains(square)).toList();
    }

    /**
     * The squares that the knight could enter but never leave, because they have a single link. A tour can end on one
     * of them, so two are a lost game.
     */
    public List<Square> deadEnds() {
        return all().filter(square -> exitsFrom(square) + (Jumps.areOneMoveApart(square, knight) ? 1 : 0) == 1)
                .toList();
    }

    private Stream<Square> all() {
        return shape.dimensions().squares().filter(this::isUnvisited);
    }

    private List<Square> neighboursOf(Square square) {
        return IntStream.range(0, Jumps.COUNT)
                .mapToObj(direction -> Jumps.from(square, direction))
                .filter(this::isUnvisited)
                .toList();
    }

    private boolean isUnvisited(Square square) {
        return shape.contains(square) && !visited.contains(square);
    }
}
