package dev.boardwalk.application.model.play;

import dev.boardwalk.domain.board.Square;

/** What a player can do. */
public sealed interface PlayerAction {
    record Place(Square square) implements PlayerAction {}

    record Undo(long steps) implements PlayerAction {}

    /** The answer to whether to undo. */
    record Reply(boolean yes) implements PlayerAction {}

    record AskForHint() implements PlayerAction {}

    record Quit() implements PlayerAction {}
}
