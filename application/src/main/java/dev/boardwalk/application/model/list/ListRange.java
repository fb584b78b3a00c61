package dev.boardwalk.application.model.list;

/** The part of a list that is wanted: at most {@code limit} items, after the first {@code offset}. */
public record ListRange(long offset, long limit) {
    public static final ListRange ALL = new ListRange(0, Long.MAX_VALUE);
}
