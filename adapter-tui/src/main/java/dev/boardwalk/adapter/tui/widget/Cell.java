package dev.boardwalk.adapter.tui.widget;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.domain.board.Square;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Describes what one square of a board shows: a glyph, a number or nothing, and how it is highlighted.
 *
 * @param brackets two characters on either side of the content, so that no highlight depends on colour alone
 * @param highlight replaces the square's own colour
 * @param step how the knight's path reaches this square, if it does
 */
public record Cell(
        Optional<Glyph> glyph,
        OptionalInt number,
        String brackets,
        Optional<StyleRole> highlight,
        Optional<PathStep> step) {
    public static final Cell EMPTY = new Cell(Optional.empty(), OptionalInt.empty(), "", Optional.empty());
    public static final Cell QUEEN = of(Glyph.QUEEN);

    /**
     * One jump of a path.
     *
     * @param from the square before this one. At the start of the path, it is this square itself
     * @param share how far along the path the jump is, from 0 to 1
     */
    public record PathStep(Square from, double share) {}

    private Cell(Optional<Glyph> glyph, OptionalInt number, String brackets, Optional<StyleRole> highlight) {
        this(glyph, number, brackets, highlight, Optional.empty());
    }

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
        return new Cell(glyph, number, brackets, Optional.of(role), step);
    }

    public Cell withBrackets(String pair) {
        return new Cell(glyph, number, pair, highlight, step);
    }

    /** Returns this cell with a glyph in place of what it shows. */
    public Cell withGlyph(Glyph other) {
        return new Cell(Optional.of(other), OptionalInt.empty(), brackets, highlight, step);
    }

    public Cell reachedFrom(Square from, double share) {
        return new Cell(glyph, number, brackets, highlight, Optional.of(new PathStep(from, share)));
    }
}
