package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.application.model.puzzle.BroughtPuzzle;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Language;
import java.util.Optional;

/** Lets the {@code tui} command open the full-screen UI, without the command line depending on the UI's module. */
@FunctionalInterface
public interface FullScreen {
    /** Runs the UI until the user leaves, and returns whether it was interrupted, as by Ctrl-C. */
    boolean open(Request request);

    /**
     * What the command line asks of the UI.
     *
     * @param languageChosen whether the language comes from an option, and so overrides the settings
     */
    record Request(
            Language language,
            boolean languageChosen,
            Optional<Coords> coords,
            boolean ascii,
            boolean window,
            Optional<BroughtPuzzle> puzzle) {}
}
