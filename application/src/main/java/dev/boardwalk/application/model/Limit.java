package dev.boardwalk.application.model;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.queens.count.CountJob;

/** The ranges that the use cases accept. Past one, the refusal is immediate and names it. */
public enum Limit {
    QUEENS_GAME("limit.queens-game", 4, 26),
    QUEENS_LIST("limit.queens-list", 1, 64),
    QUEENS_COUNT("limit.queens-count", 1, CountJob.LARGEST_JOIN),
    BOARD_COUNT("limit.board-count", 1, 64),
    QUEENS_SOLVE("limit.queens-solve", 1, 100_000_000),
    BOARD_SOLVE("limit.board-solve", 1, 100_000),
    QUEENS_CHECK("limit.queens-check", 1, 100_000_000),
    CHECK_ALL("limit.check-all", 1, 16),
    THREADS("limit.threads", 1, 1024),
    KNIGHT_GAME("limit.knight-game", 3, 26),
    KNIGHT_WATCHED("limit.on-screen", 1, 10_000),
    TOUR_SHOWN("limit.on-screen", 1, 1_000_000),
    TOUR("limit.tour", 1, 100_000_000),
    TOUR_SEARCH("limit.tour-search", 1, 1_000_000);

    private final String key;
    private final int min;
    private final int max;

    Limit(String key, int min, int max) {
        this.key = key;
        this.min = min;
        this.max = max;
    }

    public int min() {
        return min;
    }

    public int max() {
        return max;
    }

    /** Returns the value if it is within the limit. */
    public int check(long value) {
        if (value < min || value > max) {
            throw refusal(value);
        }
        return (int) value;
    }

    /** Refuses a file if a value in it is past the limit. */
    public void checkInFile(String name, long value) {
        if (value < min || value > max) {
            throw BadInputException.inFile(name, refusal(value).explanation());
        }
    }

    /** Returns the board if both of its sides are within the limit. */
    public Dimensions checkSides(Dimensions board) {
        if (board.shortSide() < min || board.longSide() > max) {
            throw refusal(board);
        }
        return board;
    }

    /** Reads a whole number within the limit. */
    public int parse(String text) {
        long value = UserInput.wholeNumber(text).orElse(Long.MIN_VALUE);
        if (value < min || value > max) {
            throw refusal(new Message.Quote(text));
        }
        return (int) value;
    }

    private BadInputException refusal(Object value) {
        return new BadInputException(key, value, min, max);
    }
}
