package dev.boardwalk.application.model.play;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Deduction;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Says what happened when a player acted, so that a front end can show it. */
public sealed interface PlayEvent {
    record Placed(Square square) implements PlayEvent {}

    /** A piece was placed where others attack it, which stops the game. */
    record Attacked(Square square, List<Attack> attacks) implements PlayEvent {}

    record Undone(int steps) implements PlayEvent {}

    /**
     * A hint was given and paid for. It names either a square to play or a number of steps to undo.
     *
     * @param reasoning the deductions that lead to the square, if the reason alone would not show why it is right
     */
    record Hinted(Reason reason, Optional<Square> square, OptionalInt stepsToUndo, List<Deduction> reasoning)
            implements PlayEvent {
        public Hinted(Reason reason, Optional<Square> square, OptionalInt stepsToUndo) {
            this(reason, square, stepsToUndo, List.of());
        }
    }

    /**
     * The action was not allowed. Nothing has changed or been charged.
     *
     * @param aboutNotation whether the player should be reminded how squares are written
     */
    record Refused(Reason reason, boolean aboutNotation) implements PlayEvent {}

    /** The player answered a question, crossed a square out or quit, and the position stayed as it was. */
    record Answered() implements PlayEvent {}

    /** The square of one attacking piece, and the attack in words. */
    record Attack(Square attacker, Message description) {}
}
