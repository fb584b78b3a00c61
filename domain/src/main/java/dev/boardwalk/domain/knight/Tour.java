package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * A knight's path over a board, usually a whole tour. It is stored as its start and one byte per move, so that huge
 * boards fit in memory.
 */
public final class Tour implements Iterable<Square> {
    private final Dimensions dimensions;
    private final Square start;
    private final byte[] directions;

    /** Takes over {@code directions} without a copy, so the caller must leave the array alone. */
    public Tour(Dimensions board, Square start, byte[] directions) {
        this.dimensions = board;
        this.start = start;
        this.directions = directions;
    }

    /** Makes the path through these squares. Each must be a knight's move from the one before. */
    public static Tour through(Dimensions board, List<Square> squares) {
        byte[] directions = new byte[squares.size() - 1];
        for (int move = 0; move < directions.length; move++) {
            directions[move] = (byte) Jumps.direction(squares.get(move), squares.get(move + 1));
        }
        return new Tour(board, squares.get(0), directions);
    }

    public Tour reversed() {
        byte[] back = new byte[directions.length];
        for (int move = 0; move < back.length; move++) {
            back[move] = (byte) Jumps.opposite(directions[back.length - 1 - move]);
        }
        return new Tour(dimensions, end(), back);
    }

    /** The same path with rows and columns exchanged. */
    public Tour transposed() {
        byte[] turned = new byte[directions.length];
        for (int move = 0; move < turned.length; move++) {
            turned[move] = (byte) Jumps.direction(Jumps.right(directions[move]), Jumps.down(directions[move]));
        }
        return new Tour(dimensions.transposed(), start.transposed(), turned);
    }

    public Dimensions dimensions() {
        return dimensions;
    }

    public Square start() {
        return start;
    }

    /** The number of squares visited. */
    public int length() {
        return directions.length + 1;
    }

    /** The direction of a move, the first being move 0. */
    public int direction(int move) {
        return directions[move];
    }

    public Square end() {
        int row = start.row();
        int col = start.col();
        for (byte direction : directions) {
            row += Jumps.down(direction);
            col += Jumps.right(direction);
        }
        return new Square(row, col);
    }

    /** Whether one more move, not used yet, would lead back to the start. */
    public boolean isClosed() {
        return length() > 2 && Jumps.areOneMoveApart(end(), start);
    }

    /** Returns, by index, the step on which each square is visited. Steps count from 1, and 0 means never. */
    public int[] stepNumbers() {
        return stepNumbers(0, Math.toIntExact(dimensions.area()));
    }

    /** Returns the step numbers of {@code count} squares only, beginning at the index {@code from}. */
    public int[] stepNumbers(int from, int count) {
        int[] steps = new int[count];
        int offset = dimensions.indexOf(start) - from;
        for (int step = 1; step <= length(); step++) {
            if (offset >= 0 && offset < count) {
                steps[offset] = step;
            }
            if (step < length()) {
                offset += Jumps.down(directions[step - 1]) * dimensions.cols() + Jumps.right(directions[step - 1]);
            }
        }
        return steps;
    }

    @Override
    public Iterator<Square> iterator() {
        return new Iterator<>() {
            private Square square = start;
            private int visited;

            @Override
            public boolean hasNext() {
                return visited < length();
            }

            @Override
            public Square next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                if (visited > 0) {
                    square = Jumps.from(square, directions[visited - 1]);
                }
                visited++;
                return square;
            }
        };
    }
}
