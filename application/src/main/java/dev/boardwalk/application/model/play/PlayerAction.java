package dev.boardwalk.application.model.play;

import dev.boardwalk.domain.board.Square;

/** One thing that a player asks to do in a game, whether by typing a line, pressing a key or clicking. */
public sealed interface PlayerAction {
    record Place(Square square) implements PlayerAction {}

    /** Crosses a square out as a reminder, or rubs its cross out. */
    record Cross(Square square) implements PlayerAction {}

    record Undo(long steps) implements PlayerAction {}

    /** The player's answer when a stopped game asks whether to undo. */
    record Reply(boolean yes) implements PlayerAction {}

    record AskForHint() implements PlayerAction {}

    record Quit() implements PlayerAction {}
}
