package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;

/**
 * A set of knight's moves on a board, stored in one byte per square. Bit {@code d} of a square's byte is set if the
 * move in direction {@code d} is in the set. Each move is recorded at both of its squares.
 */
public final class MoveSet {
    private final Dimensions board;
    private final byte[] masks;
    private final int[] offsets = new int[Jumps.COUNT];

    public MoveSet(Dimensions board) {
        this.board = board;
        masks = new byte[Math.toIntExact(board.area())];
        for (int direction = 0; direction < Jumps.COUNT; direction++) {
            offsets[direction] = Jumps.down(direction) * board.cols() + Jumps.right(direction);
        }
    }

    /** Returns the byte of the square with this index, which has one bit for each of its moves. */
    public int at(int index) {
        return masks[index] & 0xFF;
    }

    public int degree(int index) {
        return Integer.bitCount(at(index));
    }

    /** The index to which a move leads. The move must stay on the board. */
    public int target(int index, int direction) {
        return index + offsets[direction];
    }

    /** Adds a move that is absent, or removes one that is present, at both of its squares. */
    public void toggle(int index, int direction) {
        masks[index] ^= (byte) (1 << direction);
        masks[target(index, direction)] ^= (byte) (1 << Jumps.opposite(direction));
    }

    /** Sets one square's directions. The caller must set the other ends of its moves too. */
    public void set(int index, int directions) {
        masks[index] = (byte) directions;
    }

    /**
     * Follows the moves from {@code start} until this many squares are visited. The moves must form one loop, or one
     * path that has {@code start} as an end.
     */
    public Tour walk(Square start, int squares) {
        byte[] directions = new byte[squares - 1];
        int index = board.indexOf(start);
        int back = 0;
        for (int move = 0; move < directions.length; move++) {
            int direction = Integer.numberOfTrailingZeros(at(index) ^ back);
            directions[move] = (byte) direction;
            index += offsets[direction];
            back = 1 << Jumps.opposite(direction);
        }
        return new Tour(board, start, directions);
    }
}
