package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;

/** Puts reasons that may name squares into words. */
public final class ReasonText {
    private ReasonText() {}

    /** If the reason names a square by numbers, it also says how to read them. */
    public static String explain(Messages messages, Message reason, SquareNotation notation) {
        boolean numbers = notation.written() != Coords.CHESS && reason.namesASquare();
        return messages.naming(notation)
                .say(numbers ? Message.of("cli.with-convention", reason, notation.convention()) : reason);
    }
}
