package dev.boardwalk.adapter.tui.widget;

import dev.boardwalk.domain.board.Square;
import java.util.Optional;
import java.util.function.Function;

/** How the squares of one type of board are sized and painted. {@link BoardWidget} adds the axes and the scrolling. */
interface BoardSurface {
    /** Lays the board out with {@code focus} in view, scrolling as little as possible from {@code first}. */
    BoardLayout fit(Canvas room, boolean axes, Square first, Square focus);

    void paint(Canvas canvas, BoardLayout layout, Optional<Square> cursor, Function<Square, Cell> cells);

    /** Whether the knight's path is shown on the board. */
    default boolean hasPath() {
        return false;
    }

    /** The narrowest that a panel of text beside the board may get. */
    int narrowestPanel();
}
