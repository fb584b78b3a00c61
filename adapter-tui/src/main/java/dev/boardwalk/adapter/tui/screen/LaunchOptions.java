package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Language;
import java.util.Optional;

/**
 * Holds what the UI was told when it started: the command line's options, and what the terminal can show. An option
 * overrides the stored setting until the user changes that setting.
 *
 * @param language the language of the locale, or of an option if {@code languageChosen}
 */
public record LaunchOptions(
        Language language, boolean languageChosen, Optional<Coords> coords, ColourDepth depth, boolean ascii) {}
