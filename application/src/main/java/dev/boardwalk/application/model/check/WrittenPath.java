package dev.boardwalk.application.model.check;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Optional;

/**
 * A knight's path with the coordinates that a file gives it, and the line of each step. It takes one byte per move, so
 * that huge tours fit in memory.
 *
 * <p>The path is stored only up to its first illegal jump, because the check stops there. Later squares still count
 * towards its length and its bounds, which are the smallest rectangle around all its squares.
 */
public final class WrittenPath implements Iterable<Square> {
    /** A coordinate that is too large for any board, and small enough to add to without overflow. */
    public static final int BEYOND_ANY_BOARD = 1_000_000_000;

    private byte[] moves = new byte[64];
    private int jumps;
    private Square start = new Square(0, 0);
    private Square last = start;
    /** The square on which the first illegal jump lands. No direction leads there, so it is stored whole. */
    private Optional<Square> illegalTarget = Optional.empty();
    /** For each entry of {@code lines}, the first step that is written on that line. */
    private final IntList firstStepOfLine = new IntList();

    private final IntList lines = new IntList();
    private int length;
    private int top = Integer.MAX_VALUE;
    private int left = Integer.MAX_VALUE;
    private int bottom = Integer.MIN_VALUE;
    private int right = Integer.MIN_VALUE;

    public void add(Square square, int line) {
        if (illegalTarget.isEmpty()) {
            if (length == 0 || lines.get(lines.size() - 1) != line) {
                firstStepOfLine.add(length);
                lines.add(line);
            }
            follow(square);
        }
        last = square;
        length++;
        top = Math.min(top, square.row());
        left = Math.min(left, square.col());
        bottom = Math.max(bottom, square.row());
        right = Math.max(right, square.col());
    }

    private void follow(Square square) {
        int direction = Jumps.direction(last, square);
        if (length == 0) {
            start = square;
        } else if (direction < 0) {
            illegalTarget = Optional.of(square);
        } else {
            moves = jumps < moves.length ? moves : Arrays.copyOf(moves, jumps + jumps / 2);
            moves[jumps++] = (byte) direction;
        }
    }

    /** The number of squares that were added. */
    public int length() {
        return length;
    }

    public Square last() {
        return last;
    }

    /** The smallest row number and the smallest column number, which may come from different squares. */
    public Square topLeft() {
        return new Square(top, left);
    }

    /** The largest row number and the largest column number, which may come from different squares. */
    public Square bottomRight() {
        return new Square(bottom, right);
    }

    /** The number of squares within the bounds. */
    public long boundsArea() {
        return ((long) bottom - top + 1) * ((long) right - left + 1);
    }

    /** Whether the square lies within the bounds. */
    public boolean boundsContain(Square square) {
        return square.row() >= top && square.row() <= bottom && square.col() >= left && square.col() <= right;
    }

    public int lineOf(int step) {
        int lineIndex = lines.size() - 1;
        while (firstStepOfLine.get(lineIndex) > step) {
            lineIndex--;
        }
        return lines.get(lineIndex);
    }

    @Override
    public Iterator<Square> iterator() {
        return new Iterator<>() {
            private Square square = start;
            private int step;

            @Override
            public boolean hasNext() {
                return step <= jumps + (illegalTarget.isPresent() ? 1 : 0);
            }

            @Override
            public Square next() {
                if (step > 0) {
                    square = step > jumps ? illegalTarget.orElseThrow() : Jumps.from(square, moves[step - 1]);
                }
                step++;
                return square;
            }
        };
    }
}
