package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.domain.board.Square;
import java.util.function.Function;

/** A board without axes, which stands beside a menu to give an idea of the selected entry. */
public record Preview(BoardWidget board, Function<Square, Cell> cells) {
    public void draw(Canvas room) {
        board.drawAbove(room, 0, cells);
    }
}
