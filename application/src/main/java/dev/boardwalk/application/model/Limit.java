package dev.boardwalk.application.model;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.regions.RegionBoard;

/**
 * The ranges of board sizes and thread counts that the use cases accept. A value outside its range is refused before
 * any work starts, with a {@link BadInputException} that names the range.
 *
 * @param key the key of the refusal's message, whose arguments are the value, the least and the most
 */
public record Limit(String key, int min, int max) {
    public static final Limit QUEENS_GAME = new Limit("limit.queens-game", 4, 26);
    /** N, when any puzzle is read or explained. There are 26 letters to name regions by. */
    public static final Limit PUZZLE = new Limit("limit.puzzle", 4, 26);

    /** How many queens a row of a region puzzle needs. */
    public static final Limit STARS = new Limit("limit.stars", 1, RegionBoard.MOST_STARS);

    public static final Limit QUEENS_LIST = new Limit("limit.queens-list", 1, 64);
    public static final Limit QUEENS_COUNT = new Limit("limit.queens-count", 1, CountJob.LARGEST_JOIN);
    /** N, when counting on a board with given queens or blocked squares. */
    public static final Limit CONSTRAINED_COUNT = new Limit("limit.board-count", 1, 64);

    public static final Limit QUEENS_SOLVE = new Limit("limit.queens-solve", 1, 100_000_000);
    /** N, when solving a board with given queens or blocked squares. */
    public static final Limit CONSTRAINED_SOLVE = new Limit("limit.board-solve", 1, 100_000);
    /** N, for a textbook strategy that the user names. */
    public static final Limit STRATEGY = new Limit("limit.strategy", 1, 1000);

    public static final Limit MIN_CONFLICTS = new Limit("limit.min-conflicts", 1, 10_000_000);
    public static final Limit QUEENS_CHECK = new Limit("limit.queens-check", 1, 100_000_000);
    /** N, when checking that a file holds every solution. */
    public static final Limit CHECK_ALL = new Limit("limit.check-all", 1, 16);

    public static final Limit CHECK_TOTAL = new Limit("limit.check-total", 1, 17);
    public static final Limit THREADS = new Limit("limit.threads", 1, 1024);
    public static final Limit KNIGHT_GAME = new Limit("limit.knight-game", 3, 26);
    /** The number of squares on which the full-screen UI shows a knight's search step by step. */
    public static final Limit KNIGHT_WATCHED = new Limit("limit.on-screen", 1, 10_000);
    /** The number of squares from each of which the knight's searches are compared. */
    public static final Limit KNIGHT_COMPARED = new Limit("limit.knight-compared", 1, 2500);
    /** The number of squares on which the full-screen UI shows a finished tour. */
    public static final Limit TOUR_SHOWN = new Limit("limit.on-screen", 1, 1_000_000);
    /** The number of squares of a tour that is constructed or checked. */
    public static final Limit TOUR = new Limit("limit.tour", 1, 100_000_000);
    /** The squares of a board whose tours are listed. Backtracking stalls on most boards long before this size. */
    public static final Limit TOUR_LIST = new Limit("limit.tour-list", 1, 10_000);

    /** The number of squares of a tour that has to be searched for. */
    public static final Limit TOUR_SEARCH = new Limit("limit.tour-search", 1, 1_000_000);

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
