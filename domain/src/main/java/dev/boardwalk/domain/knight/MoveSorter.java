package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sorts a square's moves by the weight of their targets, lightest first, with ties in direction order. */
final class MoveSorter {
    private final Dimensions board;
    private final MoveOrder order;
    private final boolean[] visited;
    /** Each square's sorted directions, kept for the orders that never change. */
    private final byte[] @Nullable [] sortedDirections;

    /** The search keeps {@code visited} up to date. */
    MoveSorter(Dimensions board, MoveOrder order, boolean[] visited) {
        this.board = board;
        this.order = order;
        this.visited = visited;
        sortedDirections = new byte[visited.length][];
    }

    /** The directions that stay on the board. */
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
            case STATIC -> exits(square, true);
            case WARNSDORFF -> exits(square, false);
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
