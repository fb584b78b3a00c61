package dev.boardwalk.application.model.play;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.queens.Conflict;
import java.util.List;

/** What came of a player's action. */
public sealed interface PlayEvent {
    record Placed(Square square) implements PlayEvent {}

    record Attacked(Square square, List<Conflict> conflicts) implements PlayEvent {}

    record Undone(int steps) implements PlayEvent {}

    record Hinted(Hint hint) implements PlayEvent {}

    /**
     * Nothing has changed or been charged.
     *
     * @param aboutNotation whether the player should be reminded how squares are written
     */
    record Refused(Message reason, boolean aboutNotation) implements PlayEvent {}

    /** The conversation moved on, and the board stayed as it was. */
    record Answered() implements PlayEvent {}
}
