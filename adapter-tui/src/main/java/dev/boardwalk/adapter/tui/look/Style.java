package dev.boardwalk.adapter.tui.look;

import com.googlecode.lanterna.TextColor;

/** The colours and emphasis with which a piece of text is drawn on the terminal. */
public record Style(TextColor foreground, TextColor background, boolean bold, boolean reverse, boolean underline) {
    public Style(TextColor foreground, TextColor background, boolean bold, boolean reverse) {
        this(foreground, background, bold, reverse, /* underline= */ false);
    }

    public Style withForeground(TextColor colour) {
        return new Style(colour, background, bold, reverse, underline);
    }

    public Style swapped() {
        return new Style(background, foreground, bold, reverse, underline);
    }

    public Style withBold(boolean on) {
        return new Style(foreground, background, on, reverse, underline);
    }

    public Style withUnderline(boolean on) {
        return new Style(foreground, background, bold, reverse, on);
    }
}
