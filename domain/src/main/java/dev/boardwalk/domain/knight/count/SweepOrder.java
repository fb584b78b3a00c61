package dev.boardwalk.domain.knight.count;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Decides the order in which the sweep visits the squares, and gives a numbered slot to each square of the frontier.
 * The frontier is the unvisited squares that are a knight's move from a visited one.
 *
 * <p>The sweep goes column by column. In each column it takes the even rows downwards and then the odd rows upwards: 0,
 * 2, 4, 3, 1 for five rows. This order frees a slot whenever a new one is needed, so there are never more slots than
 * two columns have squares.
 */
final class SweepOrder {
    private final Dimensions board;
    private final int[] slots;
    private final int[] earlierNeighbours;
    private final boolean[] done;
    private final BitSet taken = new BitSet();

    private SweepOrder(Dimensions board) {
        this.board = board;
        slots = new int[(int) board.area()];
        earlierNeighbours = new int[slots.length];
        done = new boolean[slots.length];
    }

    /**
     * Returns the step for each square, in the order of the sweep. On a long board the same few steps recur, so equal
     * ones share one object.
     */
    static List<SweepStep> steps(Dimensions board, Function<Square, SweptSquare.Ending> endings) {
        SweepOrder sweep = new SweepOrder(board);
        Map<SweptSquare, SweepStep> known = new HashMap<>();
        List<SweepStep> steps = new ArrayList<>();
        for (int col = 0; col < board.cols(); col++) {
            for (int i = 0; i < board.rows(); i++) {
                Square square = new Square(2 * i < board.rows() ? 2 * i : 2 * (board.rows() - i) - 1, col);
                steps.add(known.computeIfAbsent(
                        sweep.visit(square, endings.apply(square)), swept -> new SweepStep(swept, 2 * board.rows())));
            }
        }
        return steps;
    }

    private SweptSquare visit(Square square, SweptSquare.Ending ending) {
        int index = board.indexOf(square);
        done[index] = true;
        SweptSquare.FrontierSquare own =
                new SweptSquare.FrontierSquare(slots[index], Math.min(2, earlierNeighbours[index]));
        if (own.mostMoves() > 0) {
            taken.clear(own.slot());
        }
        List<SweptSquare.FrontierSquare> later = new ArrayList<>();
        for (int direction = 0; direction < Jumps.COUNT; direction++) {
            Square target = Jumps.from(square, direction);
            if (board.contains(target) && !done[board.indexOf(target)]) {
                later.add(addToFrontier(board.indexOf(target)));
            }
        }
        return new SweptSquare(own, later, ending);
    }

    private SweptSquare.FrontierSquare addToFrontier(int index) {
        if (earlierNeighbours[index] == 0) {
            slots[index] = taken.nextClearBit(0);
            taken.set(slots[index]);
        }
        return new SweptSquare.FrontierSquare(slots[index], Math.min(2, earlierNeighbours[index]++));
    }
}
