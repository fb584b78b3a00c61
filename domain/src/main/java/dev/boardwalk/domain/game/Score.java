package dev.boardwalk.domain.game;

/** What a game has earned and spent. There is no floor. */
public record Score(int safeMoves, int stepsUndone, int hints) {
    public static final int START = 20;
    public static final int PER_MOVE = 10;
    public static final int PER_UNDO = 15;
    public static final int PER_HINT = 5;

    public long points() {
        return START + (long) PER_MOVE * safeMoves - (long) PER_UNDO * stepsUndone - (long) PER_HINT * hints;
    }
}
