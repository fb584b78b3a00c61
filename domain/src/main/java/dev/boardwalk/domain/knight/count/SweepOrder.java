package dev.boardwalk.domain.knight.count;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Lists the squares of a board, by index, in the order in which {@link TourCount} or {@link TourSweep} chooses their
 * knight's moves. The <em>frontier</em> is the unvisited squares that are a knight's move from a visited one, and each
 * of them takes one <em>slot</em>. Any order gives the right answer, but the work grows exponentially with the size of
 * the frontier, so a good order keeps the frontier small.
 */
final class SweepOrder {
    private SweepOrder() {}

    /**
     * Goes along the longer side, one line of squares at a time. In each line it takes the even places forwards and
     * then the odd places backwards: 0, 2, 4, 3, 1 for five. This order frees a slot whenever a new one is needed, so
     * there are never more slots than two lines have squares.
     */
    static int[] byLines(TourProblem problem) {
        Dimensions size = problem.dimensions();
        boolean tall = size.rows() > size.cols();
        int width = size.shortSide();
        int length = size.longSide();
        // Once the sweep has passed the start, every state carries a tail, which multiplies the number of states. So
        // the sweep begins on the side that is further from the start.
        boolean backwards = problem.start()
                .filter(start -> 2 * (tall ? start.row() : start.col()) < length - 1)
                .isPresent();
        boolean[] isHole = problem.board().holesByIndex();
        return IntStream.range(0, isHole.length)
                .map(turn -> {
                    int line = backwards ? length - 1 - turn / width : turn / width;
                    int inLine = turn % width;
                    int place = 2 * inLine < width ? 2 * inLine : 2 * (width - inLine) - 1;
                    return tall ? line * width + place : place * length + line;
                })
                .filter(index -> !isHole[index])
                .toArray();
    }

    /**
     * Always takes the frontier square that adds the fewest new squares to the frontier. This follows a thin shape,
     * such as a ring, round its bends. Returns nothing as soon as the frontier has more than {@code mostSlots} squares.
     */
    static Optional<int[]> greedy(Board board, int mostSlots) {
        boolean[] seen = board.holesByIndex();
        int[] order = new int[(int) board.squareCount()];
        List<Integer> frontier = new ArrayList<>();
        int firstUnseen = 0;
        for (int turn = 0; turn < order.length; turn++) {
            if (frontier.isEmpty()) {
                while (seen[firstUnseen]) {
                    firstUnseen++;
                }
                seen[firstUnseen] = true;
                frontier.add(firstUnseen);
            }
            Integer next = Collections.min(
                    frontier,
                    Comparator.comparingInt(index ->
                            unseenNeighbours(board.dimensions(), index, seen).size()));
            frontier.remove(next);
            order[turn] = next;
            for (int neighbour : unseenNeighbours(board.dimensions(), next, seen)) {
                seen[neighbour] = true;
                frontier.add(neighbour);
            }
            if (frontier.size() > mostSlots) {
                return Optional.empty();
            }
        }
        return Optional.of(order);
    }

    private static List<Integer> unseenNeighbours(Dimensions size, int index, boolean[] seen) {
        List<Integer> neighbours = new ArrayList<>();
        for (int direction = 0; direction < Jumps.COUNT; direction++) {
            Square target = Jumps.from(size.squareAt(index), direction);
            if (size.contains(target) && !seen[size.indexOf(target)]) {
                neighbours.add(size.indexOf(target));
            }
        }
        return neighbours;
    }
}
