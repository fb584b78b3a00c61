package dev.boardwalk.application.model;

import dev.boardwalk.application.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Thrown when a valid request fails because of the machine, for example its disk or its memory. It carries a message
 * for the user.
 */
public final class MachineException extends RuntimeException {
    private final Message explanation;

    public MachineException(Message explanation, @Nullable Throwable cause) {
        super(explanation.toString(), cause);
        this.explanation = explanation;
    }

    public Message explanation() {
        return explanation;
    }
}
