package dev.boardwalk.application.model.trace;

import dev.boardwalk.domain.board.Square;
import java.util.List;

/**
 * What every backtracking search has to show: its stack, from the bottom up, and how often it has placed a piece,
 * rejected a square and taken a piece back.
 */
public record BacktrackingStack(List<Entry> entries, long placed, long rejected, long backtracks) {
    /** A piece on the board. Of the choices at its level of the search, {@code tried} have been tried. */
    public record Entry(Square square, int tried, int choices) {}

    public List<Square> squares() {
        return entries.stream().map(Entry::square).toList();
    }
}
