package dev.boardwalk.application.notation;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Dimensions;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the size of a knight's board: {@code 8}, or {@code ROWSxCOLS}. */
public final class Sizes {
    private static final Pattern SIZE = Pattern.compile("0*([1-9]\\d{0,8})(?:\\s*[x×*]\\s*0*([1-9]\\d{0,8}))?");

    private Sizes() {}

    public static Dimensions parse(String text) {
        Matcher size = SIZE.matcher(UserInput.normalize(text));
        if (!size.matches()) {
            throw new BadInputException("size.unreadable", new Message.Quote(text));
        }
        int rows = Integer.parseInt(size.group(1));
        return new Dimensions(rows, size.group(2) == null ? rows : Integer.parseInt(size.group(2)));
    }
}
