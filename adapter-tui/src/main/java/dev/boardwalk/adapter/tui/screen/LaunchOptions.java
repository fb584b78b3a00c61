package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Language;
import java.util.Optional;

/**
 * How the UI was started. What the command line chose wins over the settings, until those are changed.
 *
 * @param language the language of the locale, or of an option if {@code languageChosen}
 */
public record LaunchOptions(
        Language language, boolean languageChosen, Optional<Coords> coords, ColourDepth depth, boolean ascii) {}
