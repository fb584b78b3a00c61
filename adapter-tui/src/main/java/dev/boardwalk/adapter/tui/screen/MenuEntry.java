package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.model.BadInputException;

/** One line of the home screen's menu, which opens a screen. The lines appear in the order in which they are registered. */
public interface MenuEntry {
    ScreenText text();

    /** Whether a blank line sets it off from the line above. */
    default boolean startsGroup() {
        return false;
    }

    /** Opens the screen for a size as the user typed it. A size that does not suit throws a {@link BadInputException}. */
    void open(String size);
}
