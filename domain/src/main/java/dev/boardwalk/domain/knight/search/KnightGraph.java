package dev.boardwalk.domain.knight.search;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.TourProblem;

/**
 * A tour problem as a graph. The vertices are the squares that are not blocked, each named by its index on the board,
 * and the edges are the knight moves between them.
 */
final class KnightGraph {
    private final TourProblem problem;
    private final MoveSet moves;
    private final boolean[] blocked;
    private final int[] squares;
    private final int[] ofColour = new int[2];
    private final int start;
    private final int end;

    KnightGraph(TourProblem problem) {
        this.problem = problem;
        Dimensions board = problem.dimensions();
        moves = new MoveSet(board);
        blocked = problem.board().holesByIndex();
        squares = new int[(int) problem.squaresToVisit()];
        start = problem.start().map(board::indexOf).orElse(-1);
        end = problem.end().map(board::indexOf).orElse(-1);
        for (int index = 0, found = 0; index < blocked.length; index++) {
            if (!blocked[index]) {
                squares[found++] = index;
                ofColour[colour(index)]++;
                moves.set(index, freeDirections(board.squareAt(index)));
            }
        }
    }

    private int freeDirections(Square square) {
        int directions = 0;
        for (int direction = 0; direction < Jumps.COUNT; direction++) {
            Square target = Jumps.from(square, direction);
            if (dimensions().contains(target) && !blocked[dimensions().indexOf(target)]) {
                directions |= 1 << direction;
            }
        }
        return directions;
    }

    TourProblem problem() {
        return problem;
    }

    Dimensions dimensions() {
        return problem.dimensions();
    }

    MoveSet moves() {
        return moves;
    }

    /** The indexes of the free squares, in ascending order. The caller must not change the array. */
    int[] squares() {
        return squares;
    }

    int colour(int index) {
        return (index / dimensions().cols() + index % dimensions().cols()) % 2;
    }

    int squaresOfColour(int colour) {
        return ofColour[colour];
    }

    /**
     * Whether the moves must form a loop. A closed tour with both ends fixed is searched for as a path between them,
     * because its last move is known.
     */
    boolean isLoop() {
        return problem.closed() && (start < 0 || end < 0 || squares.length <= 2);
    }

    /** The most moves that the tour can use at a square. */
    int capacity(int index) {
        return !isLoop() && (index == start || index == end) ? 1 : 2;
    }

    /**
     * The number of the tour's ends that are not fixed and must fall on this colour. A path alternates colours, so it
     * has one end on each if they have equally many squares, and otherwise both ends on the commoner colour. The result
     * has a meaning only if the colours allow a tour at all.
     */
    int freeEnds(int colour) {
        int ends = isLoop() ? 0 : 1 + ofColour[colour] - ofColour[1 - colour];
        for (int fixed : new int[] {start, end}) {
            ends -= !isLoop() && fixed >= 0 && colour(fixed) == colour ? 1 : 0;
        }
        return ends;
    }
}
