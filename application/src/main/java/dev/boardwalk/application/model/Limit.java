package dev.boardwalk.application.model;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.queens.count.CountJob;

/**
 * The ranges of board sizes and thread counts that the use cases accept. A value outside its range is refused before
 * any work starts, with a {@link BadInputException} that names the range.
 */
public enum Limit {
    QUEENS_GAME("limit.queens-game", 4, 26),
    /** N, when a region puzzle is made. */
    REGIONS_MADE("limit.regions-made", 5, 16),
    /** N, when a puzzle of either kind is read or explained. There are 26 letters to name regions by. */
    PUZZLE("limit.puzzle", 4, 26),
    QUEENS_LIST("limit.queens-list", 1, 64),
    QUEENS_COUNT("limit.queens-count", 1, CountJob.LARGEST_JOIN),
    /** N, when counting on a board with given queens or blocked squares. */
    CONSTRAINED_COUNT("limit.board-count", 1, 64),
    QUEENS_SOLVE("limit.queens-solve", 1, 100_000_000),
    /** N, when solving a board with given queens or blocked squares. */
    CONSTRAINED_SOLVE("limit.board-solve", 1, 100_000),
    /** N, for a textbook strategy that the user names. */
    STRATEGY("limit.strategy", 1, 1000),
    MIN_CONFLICTS("limit.min-conflicts", 1, 10_000_000),
    QUEENS_CHECK("limit.queens-check", 1, 100_000_000),
    /** N, when checking that a file holds every solution. */
    CHECK_ALL("limit.check-all", 1, 16),
    CHECK_TOTAL("limit.check-total", 1, 17),
    THREADS("limit.threads", 1, 1024),
    KNIGHT_GAME("limit.knight-game", 3, 26),
    /** The number of squares on which the full-screen UI shows a knight's search step by step. */
    KNIGHT_WATCHED("limit.on-screen", 1, 10_000),
    /** The number of squares from each of which the knight's searches are compared. */
    KNIGHT_COMPARED("limit.knight-compared", 1, 2500),
    /** The number of squares on which the full-screen UI shows a finished tour. */
    TOUR_SHOWN("limit.on-screen", 1, 1_000_000),
    /** The number of squares of a tour that is constructed or checked. */
    TOUR("limit.tour", 1, 100_000_000),
    /** The squares of a board whose tours are listed. Backtracking stalls on most boards long before this size. */
    TOUR_LIST("limit.tour-list", 1, 10_000),

    /** The number of squares of a tour that has to be searched for. */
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

    /** Reads a whole number, and refuses text that is not a number within the limit. */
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
