package dev.boardwalk.application.model.check;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;

/** A file holds nothing that could be an answer, as a title alone, source code or a picture does. */
public final class NoAnswerException extends BadInputException {
    public NoAnswerException(String file, Message why) {
        super("file.problem", file, why);
    }

    public NoAnswerException(String file) {
        this(file, Message.of("file.no-answer"));
    }
}
