package dev.boardwalk.adapter.tui.widget;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Sprites;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;

/**
 * Greets a win: bands of gold run across the board for two seconds, and the result is written in large digits. It then
 * comes to rest, so that a finished game costs nothing.
 */
public final class Celebration {
    private static final int FRAMES = 32;
    private static final long NANOS_PER_FRAME = 60_000_000;
    private static final int BAND_SPACING = 8;
    private static final int DIGIT_LINES = 3;

    private final LongSupplier nanos;
    private final long start;
    private long frame;

    public Celebration(LongSupplier nanos) {
        this.nanos = nanos;
        start = nanos.getAsLong();
    }

    /** Moves on to the frame that is due, and returns whether that is a new one. */
    public boolean tick() {
        long before = frame;
        frame = Math.min(FRAMES, (nanos.getAsLong() - start) / NANOS_PER_FRAME);
        return frame != before;
    }

    /** Returns the cells with the bands laid over them. The bands run along the diagonals. */
    public Function<Square, Cell> over(Function<Square, Cell> cells) {
        return square -> frame < FRAMES && Math.floorMod(frame - square.row() - square.col(), BAND_SPACING) < 2
                ? cells.apply(square).withHighlight(StyleRole.WARNING_SQUARE)
                : cells.apply(square);
    }

    /** Draws the headline and a result such as "100" or "1:07", and returns the area below them. */
    public static Canvas drawResult(Canvas panel, String headline, String result) {
        String stars = panel.look().glyph(Glyph.STAR).repeat(3);
        panel.write(0, 0, stars + " " + headline + " " + stars, StyleRole.ACCENT);
        List<String> digits = Sprites.largeDigits(result, DIGIT_LINES);
        int width = digits.get(0).length();
        if (panel.look().ascii() || width > panel.width() || panel.height() < 4 * DIGIT_LINES) {
            return panel.below(2);
        }
        MarkPainter.drawSprite(
                panel.part(0, 1, width, DIGIT_LINES), digits, panel.look().style(StyleRole.GOOD));
        return panel.below(DIGIT_LINES + 2);
    }
}
