package dev.boardwalk.adapter.tui.widget;

import dev.boardwalk.adapter.tui.look.Ink;
import java.util.Optional;

/**
 * What a square shows.
 *
 * @param highlight replaces the square's own colour
 */
public record Cell(String text, Optional<Ink> highlight) {
    public static final Cell EMPTY = of("");

    public static Cell of(String text) {
        return new Cell(text, Optional.empty());
    }

    public static Cell of(String text, Ink highlight) {
        return new Cell(text, Optional.of(highlight));
    }
}
