package dev.boardwalk.adapter.tui.look;

/** What the terminal can show. */
public record Look(Theme theme, boolean ascii) {
    public String glyph(Glyph glyph) {
        return ascii ? glyph.ascii : glyph.unicode;
    }

    /** Whether a cell can be split into an upper and a lower colour. */
    public boolean hasHalfBlocks() {
        return !ascii && theme != Theme.NO_COLOUR;
    }
}
