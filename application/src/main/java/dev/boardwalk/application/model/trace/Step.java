package dev.boardwalk.application.model.trace;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.search.StepKind;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One step of any search, with a sentence on why it was taken.
 *
 * @param number its place in the search, from 1
 * @param depth how many pieces are on the board afterwards
 * @param rejection for a step that rejects its square: why
 * @param from for a step that moves a piece to its square: where the piece stood before
 * @param standing for a step of a local search: the board afterwards
 */
public record Step(
        long number,
        StepKind kind,
        Square square,
        int depth,
        Message why,
        Optional<Rejection> rejection,
        Optional<Square> from,
        Optional<Standing> standing) {

    /** A local search's board, its number of attacking pairs, and the mean fitness of its population if it has one. */
    public record Standing(Placement board, long pairs, OptionalDouble meanFitness) {}

    public Step(
            long number,
            StepKind kind,
            Square square,
            int depth,
            Message why,
            Optional<Rejection> rejection,
            Optional<Square> from) {
        this(number, kind, square, depth, why, rejection, from, Optional.empty());
    }

    /** Whether the step is about its square, and not about the whole board. */
    public boolean hasSquare() {
        return kind != StepKind.NEW_BOARD && kind != StepKind.GIVE_UP;
    }

    public Step leaving(Standing after) {
        return new Step(number, kind, square, depth, why, rejection, from, Optional.of(after));
    }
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
