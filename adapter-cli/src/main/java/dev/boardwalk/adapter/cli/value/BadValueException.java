package dev.boardwalk.adapter.cli.value;

import dev.boardwalk.application.text.Message;
import java.util.stream.Stream;

/** An option's text is not one of its values. The converter that throws this does not know which option it serves. */
public final class BadValueException extends RuntimeException {
    private final Message complaint;

    /** The message's first argument is the option's name. These arguments follow it. */
    BadValueException(String key, Object... arguments) {
        complaint = Message.of(key, arguments);
    }

    public Message about(String option) {
        return new Message(
                complaint.key(),
                Stream.concat(Stream.of(option), complaint.arguments().stream()).toList());
    }
}
