package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;

/** Turns a reason, such as why a board has no solution, into text that names squares in the user's notation. */
public final class ReasonText {
    private ReasonText() {}

    /** Returns the reason as text. If it names a square by numbers, the text also says how to read them. */
    public static String explain(Messages messages, Message reason, SquareNotation notation) {
        boolean numbers = notation.written() != Coords.CHESS && reason.namesASquare();
        return messages.withSquareNames(notation)
                .say(numbers ? Message.of("cli.with-convention", reason, notation.convention()) : reason);
    }
}
