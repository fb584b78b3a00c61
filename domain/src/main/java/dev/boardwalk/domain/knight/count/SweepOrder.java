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
 * The order in which the squares get their turns: column by column along the board's length. The frontier is the later
 * squares that earlier ones can reach, each in a numbered slot. Taking a column's even rows downwards and then its odd
 * rows upwards frees a slot whenever one is needed, so two columns' worth of slots are enough.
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

    /** A step for each square. Along a strip the same few come round again, and are shared. */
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
