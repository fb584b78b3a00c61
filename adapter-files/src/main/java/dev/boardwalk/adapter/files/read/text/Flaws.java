package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;

/** Builds the reasons that several forms give for a damaged answer, such as the {@code x} in {@code 3 1 x 2}. */
public final class Flaws {
    private Flaws() {}

    public static Reason notANumber(String token) {
        return Reason.of("not-a-number", "fault.not-a-number", new Message.Quote(token));
    }

    public static Reason notASquare(String token) {
        return Reason.of("not-a-square", "fault.not-a-square", new Message.Quote(token));
    }
}
