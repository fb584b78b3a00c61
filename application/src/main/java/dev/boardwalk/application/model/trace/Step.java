package dev.boardwalk.application.model.trace;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.StepKind;
import java.util.Optional;

/**
 * One step of any search, with a sentence on why it was taken.
 *
 * @param number its place in the search, from 1
 * @param depth how many pieces are on the board afterwards
 * @param rejection for a step that rejects its square: why
 * @param from for a step that moves a piece to its square: where the piece stood before
 */
public record Step(
        long number,
        StepKind kind,
        Square square,
        int depth,
        Message why,
        Optional<Rejection> rejection,
        Optional<Square> from) {
    /** The code that scripts see for a rejected square, and the piece that attacks it if there is one. */
    public record Rejection(String code, Optional<Square> attacker) {}

    public static Step of(long number, StepKind kind, Square square, int depth, Message why) {
        return new Step(number, kind, square, depth, why, Optional.empty(), Optional.empty());
    }

    public static Step rejecting(long number, Square square, int depth, Reason why, Optional<Square> attacker) {
        return new Step(
                number,
                StepKind.REJECT,
                square,
                depth,
                why.message(),
                Optional.of(new Rejection(why.code(), attacker)),
                Optional.empty());
    }

    public static Step moving(long number, Square from, Square to, int depth, Message why) {
        return new Step(number, StepKind.MOVE, to, depth, why, Optional.empty(), Optional.of(from));
    }
}
