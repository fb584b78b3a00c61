package dev.boardwalk.application.model.play;

import dev.boardwalk.application.model.puzzle.PuzzleHint;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Deduction;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Says what happened when a player acted, so that a front end can show it. */
public sealed interface PlayEvent {
    /** The square that the event is about, if there is one. */
    default Optional<Square> focus() {
        return Optional.empty();
    }

    /** A piece was put down, or in a timed match any mark was changed on one square. */
    record Placed(Square square) implements PlayEvent {
        @Override
        public Optional<Square> focus() {
            return Optional.of(square);
        }
    }

    /** A piece was placed where others attack it, which stops the game. */
    record Attacked(Square square, List<Attack> attacks) implements PlayEvent {
        @Override
        public Optional<Square> focus() {
            return Optional.of(square);
        }
    }

    record Undone(int steps) implements PlayEvent {}

    /**
     * A hint was given and paid for. It names either a square to play or a number of steps to undo.
     *
     * @param reasoning the deductions that lead to the square, if the reason alone would not show why it is right
     */
    record Hinted(Reason reason, Optional<Square> focus, OptionalInt stepsToUndo, List<Deduction> reasoning)
            implements PlayEvent {
        public static Hinted toPlay(Square square, Reason reason, List<Deduction> reasoning) {
            return new Hinted(reason, Optional.of(square), OptionalInt.empty(), reasoning);
        }
    }

    /** A hint was given in a timed match, where it is free and comes in pages. */
    record Coached(PuzzleHint hint) implements PlayEvent {}

    /**
     * The action was not allowed. Nothing has changed or been charged.
     *
     * @param aboutNotation whether the player should be reminded how squares are written
     */
    record Refused(Reason reason, boolean aboutNotation, Optional<Square> focus) implements PlayEvent {
        public Refused(Reason reason, boolean aboutNotation) {
            this(reason, aboutNotation, Optional.empty());
        }
    }

    /** The action was carried out, and there is nothing to say about it. */
    record Answered() implements PlayEvent {}

    /** The player has left a timed match, which stays unfinished. */
    record Left() implements PlayEvent {}

    /** The square of one attacking piece, and the attack in words. */
    record Attack(Square attacker, Message description) {}
}
