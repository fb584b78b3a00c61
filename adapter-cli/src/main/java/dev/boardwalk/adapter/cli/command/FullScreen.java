package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.application.model.play.Puzzle;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Language;
import java.util.Optional;

/** Opens the full-screen UI, which the command line knows nothing else about. */
@FunctionalInterface
public interface FullScreen {
    /** Runs until the user leaves, and returns whether that was by an interrupt. */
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
            Optional<Puzzle> puzzle) {}
}
