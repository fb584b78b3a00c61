package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Square;

/** The knight's eight moves, as directions 0 to 7: clockwise from two up and one right. */
public final class Jumps {
    public static final int COUNT = 8;

    private static final int[] DOWN = {-2, -1, 1, 2, 2, 1, -1, -2};
    private static final int[] RIGHT = {1, 2, 2, 1, -1, -2, -2, -1};

    private Jumps() {}

    public static int down(int direction) {
        return DOWN[direction];
    }

    public static int right(int direction) {
        return RIGHT[direction];
    }

    public static Square from(Square square, int direction) {
        return new Square(square.row() + DOWN[direction], square.col() + RIGHT[direction]);
    }

    public static boolean connect(Square a, Square b) {
        return Math.abs((long) (a.row() - b.row()) * (a.col() - b.col())) == 2;
    }
}
