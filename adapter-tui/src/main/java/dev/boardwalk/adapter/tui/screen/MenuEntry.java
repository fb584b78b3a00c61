package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.model.BadInputException;

/**
 * One line of the home screen's menu, which opens a screen. Entries appear in the order in which they are registered.
 */
public interface MenuEntry {
    ScreenText text();

    /** Returns whether a blank line separates this entry from the one above. */
    default boolean startsGroup() {
        return false;
    }

    /**
     * Opens the screen for a board size as the user typed it. An unsuitable size throws a {@link BadInputException}.
     */
    void open(String size);
}
