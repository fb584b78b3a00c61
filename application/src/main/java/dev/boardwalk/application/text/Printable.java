package dev.boardwalk.application.text;

import java.util.Locale;

/** Keeps users' text from acting on a terminal. */
public final class Printable {
    private Printable() {}

    /** The text with each control or formatting character spelled out by its code. */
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
