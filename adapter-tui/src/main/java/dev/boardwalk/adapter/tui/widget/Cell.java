package dev.boardwalk.adapter.tui.widget;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Describes what one square of a board shows: a glyph, a number or nothing, and how it is highlighted.
 *
 * @param brackets two characters on either side of the content, so that no highlight depends on colour alone
 * @param highlight replaces the square's own colour
 */
public record Cell(Optional<Glyph> glyph, OptionalInt number, String brackets, Optional<StyleRole> highlight) {
    public static final Cell EMPTY = new Cell(Optional.empty(), OptionalInt.empty(), "", Optional.empty());
    public static final Cell QUEEN = of(Glyph.QUEEN);

    public static Cell of(Glyph glyph) {
        return new Cell(Optional.of(glyph), OptionalInt.empty(), "", Optional.empty());
    }

    public static Cell of(int number) {
        return new Cell(Optional.empty(), OptionalInt.of(number), "", Optional.empty());
    }

    public boolean shows(Glyph wanted) {
        return glyph.equals(Optional.of(wanted));
    }

    public Cell withHighlight(StyleRole role) {
        return new Cell(glyph, number, brackets, Optional.of(role));
    }

    public Cell withBrackets(String pair) {
        return new Cell(glyph, number, pair, highlight);
    }
}
