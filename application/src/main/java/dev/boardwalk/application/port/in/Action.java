package dev.boardwalk.application.port.in;

import dev.boardwalk.domain.board.Square;

/** What a player can do. */
public sealed interface Action {
    record Place(Square square) implements Action {}

    record Undo(long steps) implements Action {}

    /** The answer to whether to undo. */
    record Reply(boolean yes) implements Action {}

    record AskForHint() implements Action {}

    record Quit() implements Action {}
}
