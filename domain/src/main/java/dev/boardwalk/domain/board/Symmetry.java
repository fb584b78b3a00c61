package dev.boardwalk.domain.board;

/**
 * The eight symmetries of a square board: four clockwise rotations and four reflections. Each is computed as an
 * optional left-right reflection followed by some quarter turns, which are the two arguments of each constant.
 */
public enum Symmetry {
    SAME(false, 0),
    QUARTER_TURN(false, 1),
    HALF_TURN(false, 2),
    THREE_QUARTER_TURN(false, 3),
    LEFT_RIGHT(true, 0),
    TOP_BOTTOM(true, 2),
    RISING_DIAGONAL(true, 1),
    FALLING_DIAGONAL(true, 3);

    private final boolean mirrorFirst;
    private final int quarterTurns;

    Symmetry(boolean mirrorFirst, int quarterTurns) {
        this.mirrorFirst = mirrorFirst;
        this.quarterTurns = quarterTurns;
    }

    public Square apply(Square square, int size) {
        Square image = mirrorFirst ? new Square(square.row(), size - 1 - square.col()) : square;
        for (int turn = 0; turn < quarterTurns; turn++) {
            image = new Square(image.col(), size - 1 - image.row());
        }
        return image;
    }
}
