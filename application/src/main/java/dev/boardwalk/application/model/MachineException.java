package dev.boardwalk.application.model;

import dev.boardwalk.application.text.Message;
import org.jspecify.annotations.Nullable;

/** The machine cannot do what was asked: its disk or its memory falls short. */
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
