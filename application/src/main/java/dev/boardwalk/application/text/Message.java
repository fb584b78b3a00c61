package dev.boardwalk.application.text;

import dev.boardwalk.domain.board.Square;
import java.util.List;

/**
 * A text for the user that is not yet in any language: the key of a pattern in the message bundles, and the arguments
 * to fill in. An argument may be a square, a {@link Row}, a {@link Column}, a {@link Quote}, another message, a number
 * or any text.
 *
 * <p>For example, {@code Message.of("refused.taken", square)} has the English pattern "{0} already has a queen. Choose
 * an empty square." {@link Messages} fills it in.
 */
public record Message(String key, List<Object> arguments) {
    /** A row's index, to be shown as its label on the axis. */
    public record Row(int index) {}

    /** A column's index, to be shown as its label on the axis. */
    public record Column(int index) {}

    /** What a user wrote, to be shown in quotation marks and cut short if it is long. */
    public record Quote(String text) {}

    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** Whether the message mentions a square, a row or a column, whose names depend on the notation. */
    public boolean namesASquare() {
        return arguments.stream()
                .anyMatch(argument -> argument instanceof Square
                        || argument instanceof Row
                        || argument instanceof Column
                        || (argument instanceof Message inner && inner.namesASquare()));
    }
}
