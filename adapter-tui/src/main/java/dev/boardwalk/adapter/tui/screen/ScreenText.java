package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.text.Message;

/**
 * Holds the three texts that describe a screen in the menu, the title bar and the help.
 *
 * @param title its name in the menu and in the title bar
 * @param teaser the line under the menu while it is selected
 * @param about the paragraph at the top of its help
 */
public record ScreenText(Message title, Message teaser, Message about) {
    /** Returns the texts whose message keys are this name with {@code .title}, {@code .teaser} and {@code .about}. */
    public static ScreenText named(String name) {
        return new ScreenText(Message.of(name + ".title"), Message.of(name + ".teaser"), Message.of(name + ".about"));
    }

    public static ScreenText of(PuzzleType type) {
        return new ScreenText(type.title(), type.text("teaser"), type.rules());
    }
}
