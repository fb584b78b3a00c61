package dev.boardwalk.adapter.cli.value;

import dev.boardwalk.application.text.Message;
import java.util.stream.Stream;

/**
 * Signals that the text given for an option is not a valid value. The converter that throws it does not know the
 * option's name, so whoever catches it adds the name with {@link #about}.
 */
public final class BadValueException extends RuntimeException {
    private final Message complaint;

    /** The option's name will be the message's first argument, and {@code arguments} will follow it. */
    BadValueException(String key, Object... arguments) {
        complaint = Message.of(key, arguments);
    }

    public Message about(String option) {
        return new Message(
                complaint.key(),
                Stream.concat(Stream.of(option), complaint.arguments().stream()).toList());
    }
}
