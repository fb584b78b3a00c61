package dev.boardwalk.application.read;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.io.InputStream;

/** A file that a user brought, under the name that they know it by. */
public record InputFile(String name, Opener opener) {
    /** Opens the file's bytes. */
    @FunctionalInterface
    public interface Opener {
        InputStream open() throws IOException;
    }

    /** A complaint about the file as a whole. */
    public BadInputException refusal(Message why) {
        return new BadInputException("file.problem", name, why);
    }

    /** Refuses the file if something in it is past a limit. */
    public void check(Limit limit, long value) {
        try {
            limit.check(value);
        } catch (BadInputException e) {
            throw refusal(e.explanation());
        }
    }

    public BadInputException refusal(int line, Message why) {
        return new BadInputException("file.problem-at", name, Integer.toString(line), why);
    }
}
