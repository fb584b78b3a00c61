package dev.boardwalk.application.model.trace;

import dev.boardwalk.domain.board.Square;
import java.util.List;

/**
 * The stack of a backtracking search at one moment, from the bottom up, for display. It also counts how often the
 * search has placed a piece, rejected a square and taken a piece back.
 */
public record BacktrackingStack(List<Entry> entries, long placed, long rejected, long backtracks) {
    /** A piece on the board. Of the choices at its level of the search, {@code tried} have been tried. */
    public record Entry(Square square, int tried, int choices) {}

    public List<Square> squares() {
        return entries.stream().map(Entry::square).toList();
    }
}
