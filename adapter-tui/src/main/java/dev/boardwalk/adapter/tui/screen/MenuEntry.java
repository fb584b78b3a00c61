package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.model.BadInputException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One line of the home screen's menu. Within its group, an entry appears in the order in which it is registered.
 *
 * @param preview draws the picture that stands beside the menu while the entry is selected
 * @param open opens the screen for a board size as the user typed it. An unsuitable size throws a {@link BadInputException}
 */
public record MenuEntry(Group group, ScreenText text, Supplier<Preview> preview, Consumer<String> open) {
    /** The parts of the menu, from the top. */
    public enum Group {
        RESUME,
        PLAY,
        WATCH,
        SOLVE,
        MORE
    }

    /** Makes an entry whose texts are those of the screen with this name. */
    public MenuEntry(Group group, String name, Supplier<Preview> preview, Consumer<String> open) {
        this(group, ScreenText.named(name), preview, open);
    }
}
