package dev.boardwalk.adapter.cli.command;

import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Language;
import java.util.Optional;

/** Opens the full-screen UI, which the command line knows nothing else about. */
@FunctionalInterface
public interface FullScreen {
    /** Runs until the user leaves, and returns whether that was by an interrupt. */
    boolean open(Language language, Optional<Coords> coords, boolean ascii);
}
