package dev.boardwalk.adapter.tui.widget;

import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.adapter.tui.look.RegionLook;
import dev.boardwalk.adapter.tui.look.Sprites;
import dev.boardwalk.adapter.tui.look.Style;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The squares of a board with regions. Nothing depends on colour alone: a border runs around each region, and each piece
 * of a region shows its letter once. More letters would hide the queens among them.
 */
record RegionSurface(PuzzleBoard board) implements BoardSurface {
    /** On an ASCII terminal the usual Q would be lost among the regions' letters. */
    private static final String ASCII_QUEEN = "@";

    /** Only these highlights replace a region's colour. */
    private static final Set<StyleRole> ALERTS =
            EnumSet.of(StyleRole.BAD_SQUARE, StyleRole.GIVEN_SQUARE, StyleRole.WARNING_SQUARE);

    @Override
    public BoardLayout fit(Canvas room, boolean axes, Square first, Square focus) {
        return BoardLayout.fitWithBorders(board.dimensions(), room, axes, first, focus);
    }

    /** This leaves room for 16x16 in a window of 80 columns. */
    @Override
    public int narrowestPanel() {
        return 24;
    }

    @Override
    public void paint(Canvas canvas, BoardLayout layout, Optional<Square> cursor, Function<Square, Cell> cells) {
        RegionBorders borders = new RegionBorders(board, canvas, layout);
        RegionLook colours = new RegionLook(canvas.look());
        borders.drawTopAndRight();
        Set<Square> lettered = letteredSquares(cells, layout.cellHeight() > 2);
        for (int row = layout.first().row(); row < layout.endRow(); row++) {
            for (int col = layout.first().col(); col < layout.endCol(); col++) {
                Square square = new Square(row, col);
                Cell cell = cells.apply(square);
                boolean isCursor = cursor.equals(Optional.of(square));
                boolean isDimmed = cell.highlight().equals(Optional.of(StyleRole.SHADED_LIGHT_SQUARE));
                Style plain = isDimmed ? colours.dimmed() : colours.region(board.regionOf(square));
                Optional<Style> alert =
                        cell.highlight().filter(role -> ALERTS.contains(role)).map(canvas.look()::style);
                // A clashing queen stays red under the cursor, which its brackets still show.
                boolean clashes = cell.highlight().equals(Optional.of(StyleRole.BAD_SQUARE));
                Style style =
                        isCursor && !(clashes && canvas.look().hasColour()) ? colours.cursor() : alert.orElse(plain);
                borders.drawLeftAndBottom(square, plain, style);
                Canvas inside = canvas.part(
                        layout.x(col) + 1, layout.y(row), layout.cellWidth() - 1, Math.max(1, layout.cellHeight() - 1));
                Style ink = style.withUnderline(borders.isUnderlined(square));
                if (lettered.contains(square)) {
                    drawLetter(
                            inside,
                            square,
                            style.equals(plain) && !isDimmed ? ink.withForeground(colours.faint()) : ink);
                } else if (cell.glyph().isEmpty()
                        && (canvas.look().hasColour() ? layout.cellHeight() == 1 : !isDimmed)) {
                    // A dot marks a square that no thin lines frame. Without colour, leaving it out is what dims one.
                    inside.write(
                            (inside.width() - 1) / 2,
                            layout.middle(),
                            canvas.look().ascii() ? "." : "·",
                            ink);
                }
                drawMark(inside, layout.middle(), cell, isCursor ? MarkPainter.CURSOR : cell.brackets(), ink);
            }
        }
    }

    /** The first square of each piece that has room for the letter. A small square has none once it is marked. */
    private Set<Square> letteredSquares(Function<Square, Cell> cells, boolean squaresAreLarge) {
        Set<Square> lettered = new HashSet<>();
        Set<Square> inLetteredPiece = new HashSet<>();
        for (int index = 0; index < board.size() * board.size(); index++) {
            Square square = board.dimensions().squareAt(index);
            if (!inLetteredPiece.contains(square)
                    && (squaresAreLarge || cells.apply(square).glyph().isEmpty())) {
                lettered.add(square);
                addPiece(square, board.regionOf(square), inLetteredPiece);
            }
        }
        return lettered;
    }

    private void addPiece(Square square, int region, Set<Square> squares) {
        if (board.dimensions().contains(square) && board.regionOf(square) == region && squares.add(square)) {
            for (int step : new int[] {-1, 1}) {
                addPiece(new Square(square.row() + step, square.col()), region, squares);
                addPiece(new Square(square.row(), square.col() + step), region, squares);
            }
        }
    }

    /** The letter stands in the corner of a large square, and in the middle of a small one. */
    private void drawLetter(Canvas inside, Square square, Style style) {
        inside.write(
                inside.height() > 1 ? 0 : (inside.width() - 1) / 2,
                0,
                RegionBoard.letter(board.regionOf(square)),
                style);
    }

    private static void drawMark(Canvas inside, int middle, Cell cell, String brackets, Style style) {
        Look look = inside.look();
        // With 16 colours, many terminals show bold black as grey.
        Style strong = style.withBold(look.depth() != ColourDepth.COLOURS_16);
        Optional<List<String>> sprite =
                cell.glyph().flatMap(glyph -> Sprites.of(glyph, inside.width(), inside.height(), look));
        if (sprite.isPresent()) {
            MarkPainter.drawSprite(inside, sprite.get(), style);
        } else if (cell.shows(Glyph.QUEEN) && look.hasHalfBlocks()) {
            MarkPainter.drawSmallPiece(inside, middle, Glyph.QUEEN, style);
        } else if (cell.glyph().isPresent()) {
            boolean isQueen = cell.glyph().get() == Glyph.QUEEN;
            inside.write(
                    (inside.width() - 1) / 2,
                    middle,
                    isQueen && look.ascii()
                            ? ASCII_QUEEN
                            : look.glyph(cell.glyph().get()),
                    isQueen ? strong : style);
        }
        MarkPainter.drawBrackets(inside, middle, brackets, strong);
    }
}
