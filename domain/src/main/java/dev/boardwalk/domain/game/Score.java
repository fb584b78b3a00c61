package dev.boardwalk.domain.game;

/**
 * The numbers of safe moves, undone steps and hints in a game, and the points that they add up to. The points can be
 * negative.
 */
public record Score(int goodMoves, int stepsUndone, int hints) {
    public static final int START = 20;
    public static final int PER_MOVE = 10;
    public static final int PER_UNDO = 15;
    public static final int PER_HINT = 5;

    public long points() {
        return START + (long) PER_MOVE * goodMoves - (long) PER_UNDO * stepsUndone - (long) PER_HINT * hints;
    }

    /** The score of the same moves with no undo and no hint. */
    public Score withoutPenalties() {
        return new Score(goodMoves, 0, 0);
    }
}
