package dev.boardwalk.application.input;

import dev.boardwalk.application.text.Message;

/** The ranges that the use cases accept. Past one, the refusal is immediate and names it. */
public enum Limit {
    QUEENS_GAME("limit.queens-game", 4, 26),
    QUEENS_LIST("limit.queens-list", 1, 64),
    QUEENS_COUNT("limit.queens-count", 1, 27),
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

    /** Reads a whole number within the limit. */
    public int parse(String text) {
        long value = Typed.wholeNumber(text).orElse(Long.MIN_VALUE);
        if (value < min || value > max) {
            throw refusal(new Message.Quote(text));
        }
        return (int) value;
    }

    private BadInputException refusal(Object value) {
        return new BadInputException(key, value, min, max);
    }
}
