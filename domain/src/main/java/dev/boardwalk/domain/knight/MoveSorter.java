package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the knight's moves from a square into the order in which {@link StackSearch} and {@link KnightTree} try them.
 * The move to the square with the lowest <em>weight</em> comes first. The {@link MoveOrder} defines the weight: under
 * Warnsdorff's rule, for example, it is the number of unvisited squares a move away. Moves are the directions 0 to 7 of
 * {@link Jumps}, and ties stay in that order.
 */
final class MoveSorter {
    private final Dimensions board;
    private final MoveOrder order;
    private final boolean[] visited;
    /**
     * Caches each square's sorted directions. Warnsdorff's weights change during a search, so that order sorts anew.
     */
    private final byte[] @Nullable [] sortedDirections;

    /** The array {@code visited} is shared with the search, which keeps it up to date. */
    MoveSorter(Dimensions board, MoveOrder order, boolean[] visited) {
        this.board = board;
        this.order = order;
        this.visited = visited;
        sortedDirections = new byte[visited.length][];
    }

    /** Returns the directions that stay on the board from this square, in the order in which to try them. */
    byte[] directions(int index) {
        byte[] directions = sortedDirections[index];
        if (directions == null || order == MoveOrder.WARNSDORFF) {
            directions = sort(board.squareAt(index));
            sortedDirections[index] = directions;
        }
        return directions;
    }

    private byte[] sort(Square square) {
        // Sorting weight * 8 + direction puts the lightest first and leaves ties in direction order.
        int[] keys = new int[Jumps.COUNT];
        int count = 0;
        for (int direction = 0; direction < Jumps.COUNT; direction++) {
            Square target = Jumps.from(square, direction);
            if (board.contains(target)) {
                keys[count++] = weight(target) * Jumps.COUNT + direction;
            }
        }
        Arrays.sort(keys, 0, count);
        byte[] directions = new byte[count];
        for (int i = 0; i < count; i++) {
            directions[i] = (byte) (keys[i] % Jumps.COUNT);
        }
        return directions;
    }

    int weight(Square square) {
        return switch (order) {
            case PLAIN -> 0;
            case STATIC -> exits(square, /* visitedToo= */ true);
            case WARNSDORFF -> exits(square, /* visitedToo= */ false);
        };
    }

    private int exits(Square square, boolean visitedToo) {
        int exits = 0;
        for (int direction = 0; direction < Jumps.COUNT; direction++) {
            Square target = Jumps.from(square, direction);
            if (board.contains(target) && (visitedToo || !visited[board.indexOf(target)])) {
                exits++;
            }
        }
        return exits;
    }
}
