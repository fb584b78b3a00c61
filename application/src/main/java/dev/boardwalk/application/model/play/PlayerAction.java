package dev.boardwalk.application.model.play;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Mark;
import java.util.List;

/** One thing that a player asks to do in a game, whether by typing a line, pressing a key or clicking. */
public sealed interface PlayerAction {
    record Place(Square square) implements PlayerAction {}

    /** Crosses a square out as a reminder, or rubs its cross out. */
    record Cross(Square square) implements PlayerAction {}

    record Undo(long steps) implements PlayerAction {}

    /** Puts one mark on several squares, as a single move. Only a timed match allows it. */
    record MarkAll(List<Square> squares, Mark mark) implements PlayerAction {}

    /** Makes the move that was last undone again. Only a timed match allows it. */
    record Redo() implements PlayerAction {}

    /** The player's answer when a stopped game asks whether to undo. */
    record Reply(boolean yes) implements PlayerAction {}

    record AskForHint() implements PlayerAction {}

    record Quit() implements PlayerAction {}
}
