package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Square;
import java.util.Arrays;

/**
 * Numbers the knight's eight moves as directions 0 to 7, and converts between directions and squares. Direction 0 is
 * two up and one right, and the others follow clockwise.
 */
public final class Jumps {
    public static final int COUNT = 8;

    private static final int[] DOWN = {-2, -1, 1, 2, 2, 1, -1, -2};
    private static final int[] RIGHT = {1, 2, 2, 1, -1, -2, -2, -1};

    private static final int TABLE_SIDE = 5;
    /** A 5x5 table, row by row, with the knight in its centre. A cell holds the direction that leads to it, or -1. */
    private static final int[] DIRECTION_OF_STEP = new int[TABLE_SIDE * TABLE_SIDE];

    static {
        Arrays.fill(DIRECTION_OF_STEP, -1);
        for (int direction = 0; direction < COUNT; direction++) {
            DIRECTION_OF_STEP[(DOWN[direction] + 2) * TABLE_SIDE + RIGHT[direction] + 2] = direction;
        }
    }

    private Jumps() {}

    /** The direction of a step, or -1 if it is no knight's move. */
    public static int direction(int down, int right) {
        return down < -2 || down > 2 || right < -2 || right > 2
                ? -1
                : DIRECTION_OF_STEP[(down + 2) * TABLE_SIDE + right + 2];
    }

    public static int direction(Square from, Square to) {
        return direction(to.row() - from.row(), to.col() - from.col());
    }

    public static int opposite(int direction) {
        return direction ^ 4;
    }

    public static int down(int direction) {
        return DOWN[direction];
    }

    public static int right(int direction) {
        return RIGHT[direction];
    }

    public static Square from(Square square, int direction) {
        return new Square(square.row() + DOWN[direction], square.col() + RIGHT[direction]);
    }

    /** Whether two squares are a knight's move apart: one difference is 1 and the other is 2. */
    public static boolean areOneMoveApart(Square a, Square b) {
        return Math.abs((long) (a.row() - b.row()) * (a.col() - b.col())) == 2;
    }
}
