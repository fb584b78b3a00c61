package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.TextColor;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.adapter.tui.look.Sprites;
import dev.boardwalk.adapter.tui.look.Style;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.Optional;

/**
 * Draws the squares of a chequered board: each one's background, the path's line across it, its piece or number, and
 * any brackets around that.
 *
 * @param digits how many digits the board's longest number has
 */
record SquarePainter(Dimensions board, BoardLayout layout, int digits, Optional<PathLine> line) {
    /** Draws one square, and returns its background colour. */
    TextColor draw(Canvas canvas, Square square, Cell cell, boolean isCursor) {
        Canvas area =
                canvas.part(layout.x(square.col()), layout.y(square.row()), layout.cellWidth(), layout.cellHeight());
        Look look = area.look();
        boolean dark = (board.rows() - square.row() + square.col()) % 2 == 1;
        StyleRole lightRole = isCursor ? StyleRole.CURSOR_SQUARE : roleOf(cell);
        StyleRole role = dark ? lightRole.onDarkSquare() : lightRole;
        boolean hatched = dark && !look.hasColour() && !isCursor && !cell.shows(Glyph.BLOCKED);
        String fill = cell.shows(Glyph.BLOCKED) && !look.hasColour() ? "#" : hatched ? look.glyph(Glyph.SHADE) : " ";
        area.fill(fill, role);
        line.ifPresent(dots -> dots.draw(area, square, role));

        Style style = look.style(role);
        boolean isFaint = lightRole == StyleRole.SHADED_LIGHT_SQUARE && cell.shows(Glyph.ATTACKED);
        // In small squares, the steps' numbers would leave no room for the line.
        if (lightRole != StyleRole.PATH_LIGHT_SQUARE || layout.cellHeight() > 2) {
            drawContent(area, cell, isFaint ? look.faintMark(style) : style, hatched);
        }
        MarkPainter.drawBrackets(area, layout.middle(), isCursor ? MarkPainter.CURSOR : cell.brackets(), style);
        return style.background();
    }

    private StyleRole roleOf(Cell cell) {
        StyleRole role = cell.highlight().orElse(StyleRole.LIGHT_SQUARE);
        boolean isPlain = role == StyleRole.LIGHT_SQUARE || role == StyleRole.SHADED_LIGHT_SQUARE;
        return isPlain && isOnLine(cell) ? StyleRole.PATH_LIGHT_SQUARE : role;
    }

    private boolean isOnLine(Cell cell) {
        return line.isPresent() && cell.step().isPresent();
    }

    private void drawContent(Canvas area, Cell cell, Style style, boolean hatched) {
        Look look = area.look();
        Optional<List<String>> sprite = sprite(cell, look);
        if (sprite.isPresent()) {
            MarkPainter.drawSprite(area, sprite.get(), style);
        } else if (cell.glyph().filter(Glyph::isPiece).isPresent() && look.hasHalfBlocks()) {
            MarkPainter.drawSmallPiece(area, layout.middle(), cell.glyph().orElseThrow(), style);
        } else {
            String text = cell.number().isPresent()
                    ? numberText(cell.number().getAsInt())
                    : cell.glyph().map(look::glyph).orElse("");
            // A space on either side keeps the text readable on a hatched square.
            text = hatched && !text.isEmpty() ? " " + text + " " : text;
            area.write(Math.floorDiv(layout.cellWidth() - text.length(), 2), layout.middle(), text, style);
        }
    }

    /** Numbers are padded so that they line up, except where the padding would rub out the path's line. */
    private String numberText(int number) {
        String text = Integer.toString(number);
        return line.isPresent() ? text : " ".repeat(Math.max(0, digits - text.length())) + text;
    }

    private Optional<List<String>> sprite(Cell cell, Look look) {
        int width = layout.cellWidth();
        int height = layout.cellHeight();
        if (cell.number().isEmpty()) {
            return cell.glyph().flatMap(glyph -> Sprites.of(glyph, width, height, look));
        }
        // A number is drawn large only if the board's longest would fit too, so that all have the same size.
        return Sprites.of((int) Math.pow(10, digits - 1), width, height, look)
                .filter(fits -> !isOnLine(cell))
                .flatMap(fits -> Sprites.of(cell.number().getAsInt(), width, height, look));
    }
}
