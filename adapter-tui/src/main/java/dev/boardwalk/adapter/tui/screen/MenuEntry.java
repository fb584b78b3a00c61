package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.model.BadInputException;

/**
 * One line of the home screen's menu, which opens a screen. Within its group, an entry appears in the order in which it is registered.
 */
public interface MenuEntry {
    /** The parts of the menu, from the top. */
    enum Group {
        RESUME,
        PLAY,
        WATCH,
        SOLVE,
        MORE
    }

    ScreenText text();

    default Group group() {
        return Group.MORE;
    }

    /** Returns the picture that stands beside the menu while this entry is selected. */
    default Preview preview() {
        return Previews.pieces();
    }

    /**
     * Opens the screen for a board size as the user typed it. An unsuitable size throws a {@link BadInputException}.
     */
    void open(String size);
}
