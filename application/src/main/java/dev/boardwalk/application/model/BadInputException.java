package dev.boardwalk.application.model;

import dev.boardwalk.application.text.Message;

/** Input that cannot be used, with a message that says what is allowed. */
public final class BadInputException extends RuntimeException {
    private final Message explanation;

    public BadInputException(Message explanation) {
        super(explanation.toString());
        this.explanation = explanation;
    }

    public BadInputException(String key, Object... arguments) {
        this(Message.of(key, arguments));
    }

    /** A complaint about a file as a whole. */
    public static BadInputException inFile(String name, Message why) {
        return new BadInputException("file.problem", name, why);
    }

    public static BadInputException inFile(String name, int line, Message why) {
        return new BadInputException("file.problem-at", name, Integer.toString(line), why);
    }

    public Message explanation() {
        return explanation;
    }
}
