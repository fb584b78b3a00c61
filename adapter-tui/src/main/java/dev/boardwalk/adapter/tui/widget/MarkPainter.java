package dev.boardwalk.adapter.tui.widget;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Style;
import java.util.List;

/** Draws what stands on a square of any kind of board: a picture, a small piece, or a pair of brackets. */
final class MarkPainter {
    static final String CURSOR = "[]";

    private MarkPainter() {}

    /** The character ♛ or ♞ alone is hardly heavier than a cross, so it is set in a tile of the ink's colour. */
    static void drawSmallPiece(Canvas area, int middle, Glyph piece, Style style) {
        int x = (area.width() - 1) / 2;
        area.write(x - 1, middle, "▐ ▌", style);
        area.write(x, middle, area.look().glyph(piece), style.swapped());
    }

    /** In a large square, the cursor's brackets are as tall as the square. */
    static void drawBrackets(Canvas area, int middle, String pair, Style style) {
        int right = area.width() - 1;
        if (pair.equals(CURSOR) && area.height() > 3 && !area.look().ascii()) {
            for (int y = 0; y < area.height(); y++) {
                String sides = y == 0 ? "┏┓" : y == area.height() - 1 ? "┗┛" : "┃┃";
                area.write(0, y, sides.substring(0, 1), style);
                area.write(right, y, sides.substring(1), style);
            }
        } else if (!pair.isEmpty()) {
            area.write(0, middle, area.width() > 2 ? pair.substring(0, 1) : "", style);
            area.write(right, middle, pair.substring(1), style);
        }
    }

    /** Draws a picture from the top of an area, midway between its sides. */
    static void drawSprite(Canvas area, List<String> lines, Style style) {
        for (int y = 0; y < lines.size(); y++) {
            drawSpriteLine(area, (area.width() - lines.get(y).length()) / 2, y, lines.get(y), style.withBold(false));
        }
    }

    /**
     * Draws one line of a sprite. In many fonts, █ and ▀ stop short of the top of the line and leave a gap. They are
     * therefore drawn as a space and as ▄, with the two colours swapped.
     */
    private static void drawSpriteLine(Canvas area, int x, int y, String line, Style style) {
        boolean hasColour = area.look().hasColour();
        for (int i = 0; i < line.length(); i++) {
            int upper = hasColour ? "█▀".indexOf(line.charAt(i)) : -1;
            if (upper >= 0) {
                area.write(x + i, y, " ▄".substring(upper, upper + 1), style.swapped());
            } else if (line.charAt(i) != ' ' || !hasColour) {
                // A blank rubs out the hatching of a board without colour, but leaves the path's line in view.
                area.write(x + i, y, line.substring(i, i + 1), style);
            }
        }
    }
}
