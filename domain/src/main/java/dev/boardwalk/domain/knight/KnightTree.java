package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.SearchTree;

/**
 * The backtracking search for a knight's tour as a {@link SearchTree}, so that it can be run and shown one step at a
 * time. It tries the moves in the same order as {@link StackSearch}. The root's only choice is the start square. After
 * that, the choices are the knight's moves, sorted by a {@link MoveOrder}. The path so far is the <em>stack</em>, and
 * each of its squares is a <em>frame</em>.
 */
public final class KnightTree implements SearchTree {
    private final Board board;
    private final Dimensions dimensions;
    private final MoveOrder order;
    private final int start;
    private final boolean[] visited;
    private final MoveSorter sorter;
    private final int[] path;
    private final byte[][] directions;
    private int depth;

    public KnightTree(Board board, Square start, MoveOrder order) {
        this.board = board;
        dimensions = board.dimensions();
        this.order = order;
        this.start = dimensions.indexOf(start);
        visited = board.holesByIndex();
        sorter = new MoveSorter(dimensions, order, visited);
        path = new int[Math.toIntExact(board.squareCount())];
        directions = new byte[path.length][];
    }

    @Override
    public int height() {
        return path.length;
    }

    @Override
    public int choices() {
        return depth == 0 ? 1 : choicesFrom(depth - 1);
    }

    @Override
    public Square square(int choice) {
        return dimensions.squareAt(target(choice));
    }

    private int target(int choice) {
        if (depth == 0) {
            return start;
        }
        int direction = directions[depth - 1][choice];
        return path[depth - 1] + Jumps.down(direction) * dimensions.cols() + Jumps.right(direction);
    }

    @Override
    public boolean allows(int choice) {
        return !visited[target(choice)];
    }

    @Override
    public void enter(int choice) {
        int index = target(choice);
        visited[index] = true;
        path[depth] = index;
        directions[depth++] = sorter.directions(index);
    }

    @Override
    public void leave() {
        visited[path[--depth]] = false;
    }

    @Override
    public boolean isSolution() {
        return depth == path.length;
    }

    public Board board() {
        return board;
    }

    public MoveOrder order() {
        return order;
    }

    /** The square of a frame of the stack, from 0 at the bottom. */
    public Square squareOf(int frame) {
        return dimensions.squareAt(path[frame]);
    }

    /** The number of moves that stay on the board from the square of a stack frame. */
    public int choicesFrom(int frame) {
        return directions[frame].length;
    }

    /** The number by which the {@link MoveOrder} ranks a square. A move to a lower weight is tried first. */
    public int weight(Square square) {
        return sorter.weight(square);
    }
}
