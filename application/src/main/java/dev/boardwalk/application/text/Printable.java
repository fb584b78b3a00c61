package dev.boardwalk.application.text;

import java.util.Locale;

/** Makes a user's text safe to print, so that an escape sequence in a file or its name cannot control the terminal. */
public final class Printable {
    private Printable() {}

    /** Replaces each control or formatting character by its code, such as {@code <U+001B>} for escape. */
    public static String of(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(point -> {
            switch (Character.getType(point)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR,
                        Character.SURROGATE -> safe.append(String.format(Locale.ROOT, "<U+%04X>", point));
                default -> safe.appendCodePoint(point);
            }
        });
        return safe.toString();
    }
}
