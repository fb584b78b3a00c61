package dev.boardwalk.application.text;

import dev.boardwalk.domain.board.Square;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/**
 * Turns a {@link Message} into a string in one language. It looks for the key in the front end's own bundle first, and
 * then in the shared one.
 */
public final class Messages {
    private static final String SHARED_BUNDLE = "dev.boardwalk.application.text.messages";
    private static final int LONGEST_QUOTE = 40;

    private final Language language;
    private final String ownBundle;
    private final SquareNames names;

    public Messages(Language language) {
        this(language, SHARED_BUNDLE);
    }

    public Messages(Language language, String ownBundle) {
        this(language, ownBundle, SquareNames.INDEXES);
    }

    private Messages(Language language, String ownBundle, SquareNames names) {
        this.language = language;
        this.ownBundle = ownBundle;
        this.names = names;
    }

    /** Returns a copy that writes squares, rows and columns in another notation. */
    public Messages withSquareNames(SquareNames otherNames) {
        return new Messages(language, ownBundle, otherNames);
    }

    public Language language() {
        return language;
    }

    public String say(String key, Object... arguments) {
        return say(Message.of(key, arguments));
    }

    public String say(Message message) {
        ResourceBundle own = language.bundle(ownBundle);
        String pattern =
                (own.containsKey(message.key()) ? own : language.bundle(SHARED_BUNDLE)).getString(message.key());
        Object[] arguments = message.arguments().stream().map(this::show).toArray();
        // Both languages group digits as the root locale does.
        return new MessageFormat(pattern, Locale.ROOT).format(arguments);
    }

    private Object show(Object argument) {
        if (argument instanceof Number) {
            return argument;
        }
        if (argument instanceof Message message) {
            return say(message);
        }
        if (argument instanceof Square square) {
            return names.name(square);
        }
        if (argument instanceof Message.Row row) {
            return names.rowLabel(row.index());
        }
        if (argument instanceof Message.Column column) {
            return names.columnLabel(column.index());
        }
        if (argument instanceof Message.Quote quote) {
            String text = quote.text();
            boolean fits = text.codePointCount(0, text.length()) <= LONGEST_QUOTE;
            return say("quote", fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...");
        }
        return Printable.of(argument.toString());
    }
}
