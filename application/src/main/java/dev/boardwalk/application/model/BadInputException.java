package dev.boardwalk.application.model;

import dev.boardwalk.application.text.Message;

/** Thrown when a user's input cannot be used. It carries a message for the user that says what is wrong or allowed. */
public class BadInputException extends RuntimeException {
    private final Message explanation;

    public BadInputException(Message explanation) {
        super(explanation.toString());
        this.explanation = explanation;
    }

    public BadInputException(String key, Object... arguments) {
        this(Message.of(key, arguments));
    }

    /** Makes the exception for a problem with a whole file, rather than with one of its lines. */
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
