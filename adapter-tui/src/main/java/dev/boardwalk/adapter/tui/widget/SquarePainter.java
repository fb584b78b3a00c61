package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.TextColor;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.adapter.tui.look.Sprites;
import dev.boardwalk.adapter.tui.look.Style;
import dev.boardwalk.adapter.tui.look.StyleRole;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Draws one square of a board: its background, its piece or number, and any brackets around that. */
final class SquarePainter {
    static final String CURSOR = "[]";

    private SquarePainter() {}

    /** Draws the square, and returns its background colour. */
    static TextColor draw(Canvas area, int middle, boolean dark, Cell cell, boolean isCursor, int digits) {
        Look look = area.look();
        StyleRole role = isCursor ? StyleRole.CURSOR_SQUARE : cell.highlight().orElse(StyleRole.LIGHT_SQUARE);
        if (dark && (role == StyleRole.LIGHT_SQUARE || role == StyleRole.SHADED_LIGHT_SQUARE)) {
            role = role == StyleRole.LIGHT_SQUARE ? StyleRole.DARK_SQUARE : StyleRole.SHADED_DARK_SQUARE;
        }
        Optional<List<String>> sprite = sprite(area, cell, digits);
        boolean hatched = dark && !look.hasColour() && !isCursor;
        String fill = cell.shows(Glyph.BLOCKED) && !look.hasColour() ? "#" : hatched ? look.glyph(Glyph.SHADE) : " ";
        for (int y = 0; y < area.height(); y++) {
            area.write(0, y, fill.repeat(area.width()), role);
        }
        boolean isShaded = role == StyleRole.SHADED_LIGHT_SQUARE || role == StyleRole.SHADED_DARK_SQUARE;
        Style style = isShaded && cell.shows(Glyph.ATTACKED) ? look.faintMark(look.style(role)) : look.style(role);
        if (sprite.isPresent()) {
            drawSprite(area, sprite.get(), style);
        } else if (cell.shows(Glyph.QUEEN) && look.hasHalfBlocks()) {
            drawSmallQueen(area, middle, style);
        } else {
            String text = cell.number().isPresent()
                    ? String.format(
                            Locale.ROOT, "%" + digits + "d", cell.number().getAsInt())
                    : cell.glyph().map(look::glyph).orElse("");
            // A space on either side keeps the text readable on a hatched square.
            text = hatched && !text.isEmpty() && fill.equals(look.glyph(Glyph.SHADE)) ? " " + text + " " : text;
            area.write(Math.floorDiv(area.width() - text.length(), 2), middle, text, style);
        }
        drawBrackets(area, middle, isCursor ? CURSOR : cell.brackets(), look.style(role));
        return look.style(role).background();
    }

    /** The character ♛ alone is hardly heavier than a cross, so it is set in a tile of the ink's colour. */
    static void drawSmallQueen(Canvas area, int middle, Style style) {
        int x = (area.width() - 1) / 2;
        area.write(x - 1, middle, "▐ ▌", style);
        area.write(x, middle, area.look().glyph(Glyph.QUEEN), style.swapped());
    }

    /** In a square that is large enough for a picture, the cursor's brackets are as tall as the square. */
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

    static void drawSprite(Canvas area, List<String> lines, Style style) {
        for (int y = 0; y < lines.size(); y++) {
            drawSpriteLine(area, (area.width() - lines.get(y).length()) / 2, y, lines.get(y), style);
        }
    }

    /**
     * Draws one line of a sprite. In many fonts, █ and ▀ stop short of the top of the line and leave a gap. They are
     * therefore drawn as a space and as ▄, with the two colours swapped.
     */
    private static void drawSpriteLine(Canvas area, int x, int y, String line, Style style) {
        Style plain = style.withBold(false);
        for (int i = 0; i < line.length(); i++) {
            if (line.charAt(i) == ' ' && area.look().hasColour()) {
                // What lies behind the picture, such as a region's letter, stays in view.
                continue;
            }
            int upper = area.look().hasColour() ? "█▀".indexOf(line.charAt(i)) : -1;
            area.write(
                    x + i,
                    y,
                    upper < 0 ? line.substring(i, i + 1) : " ▄".substring(upper, upper + 1),
                    upper < 0 ? plain : plain.swapped());
        }
    }

    private static Optional<List<String>> sprite(Canvas area, Cell cell, int digits) {
        if (cell.number().isPresent()) {
            // A number is drawn large only if the board's longest would fit too, so that all have the same size.
            return Sprites.of((int) Math.pow(10, digits - 1), area.width(), area.height(), area.look())
                    .flatMap(fits -> Sprites.of(cell.number().getAsInt(), area.width(), area.height(), area.look()));
        }
        return cell.glyph().flatMap(glyph -> Sprites.of(glyph, area.width(), area.height(), area.look()));
    }
}
