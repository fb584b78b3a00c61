package dev.boardwalk.adapter.tui.widget;

import dev.boardwalk.adapter.tui.look.ColourDepth;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.adapter.tui.look.RegionLook;
import dev.boardwalk.adapter.tui.look.Sprites;
import dev.boardwalk.adapter.tui.look.Style;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.application.model.puzzle.RegionColours;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Sizes and paints the squares of a region puzzle for a {@link BoardWidget}. Nothing depends on colour alone: a border
 * runs around each region, and each connected part of a region, called a <em>piece</em> here, shows its letter once.
 * More letters would hide the queens among them.
 */
record RegionSurface(Supplier<PuzzleBoard> current, RegionColours palette) implements BoardSurface {
    /** On an ASCII terminal the usual Q would be lost among the regions' letters. */
    private static final String ASCII_QUEEN = "@";

    private PuzzleBoard board() {
        return current.get();
    }

    @Override
    public BoardLayout fit(Canvas room, boolean axes, Square first, Square focus) {
        return BoardLayout.fitWithBorders(board().dimensions(), room, axes, first, focus);
    }

    /** This leaves room for 16x16 in a window of 80 columns. */
    @Override
    public int narrowestPanel() {
        return 24;
    }

    @Override
    public void paint(Canvas canvas, BoardLayout layout, Optional<Square> cursor, Function<Square, Cell> cells) {
        RegionBorders borders = new RegionBorders(board(), canvas, layout);
        RegionLook colours = new RegionLook(canvas.look());
        borders.drawTopAndRight();
        Set<Square> lettered = letteredSquares(cells, layout.cellHeight() > 2);
        for (int row = layout.first().row(); row < layout.endRow(); row++) {
            for (int col = layout.first().col(); col < layout.endCol(); col++) {
                Square square = new Square(row, col);
                Cell cell = cells.apply(square);
                boolean isCursor = cursor.equals(Optional.of(square));
                Style plain = colours.region(palette, board().regionOf(square));
                // Only a clash replaces a region's colour. The cursor and a hint show in the brackets.
                Style style = cell.highlight()
                        .filter(role -> role == StyleRole.BAD_SQUARE)
                        .map(canvas.look()::style)
                        .orElse(plain);
                boolean isPointedAt =
                        cell.brackets().equals("<>") && cell.glyph().isEmpty();
                boolean isProposed = cell.highlight().equals(Optional.of(StyleRole.GIVEN_SQUARE));
                borders.drawLeftAndBottom(square, plain, style);
                Canvas inside = canvas.part(
                        layout.x(col) + 1, layout.y(row), layout.cellWidth() - 1, Math.max(1, layout.cellHeight() - 1));
                Style ink = (isProposed ? style.withForeground(colours.proposal()) : style)
                        .withUnderline(borders.isUnderlined(square));
                if (lettered.contains(square) || isPointedAt) {
                    drawLetter(
                            inside,
                            square,
                            style.equals(plain) && !isPointedAt && !isCursor
                                    ? ink.withForeground(colours.faint())
                                    : ink);
                } else if (cell.glyph().isEmpty() && (!canvas.look().hasColour() || layout.cellHeight() == 1)) {
                    // A dot marks a square that no thin lines frame.
                    inside.write(
                            (inside.width() - 1) / 2,
                            layout.middle(),
                            canvas.look().ascii() ? "." : "·",
                            ink);
                }
                drawMark(
                        inside,
                        layout.middle(),
                        lettered.contains(square) && layout.cellHeight() <= 2 ? Cell.EMPTY : cell,
                        ink);
                MarkPainter.drawBrackets(
                        inside,
                        layout.middle(),
                        isCursor ? MarkPainter.CURSOR : cell.brackets(),
                        isCursor ? colours.cursor().withUnderline(ink.underline()) : strong(ink, canvas.look()));
            }
        }
    }

    /** The first square of each piece that has room for the letter. A small square has none once it is marked. */
    private Set<Square> letteredSquares(Function<Square, Cell> cells, boolean squaresAreLarge) {
        Set<Square> lettered = new HashSet<>();
        Set<Square> inLetteredPiece = new HashSet<>();
        for (int index = 0; index < board().size() * board().size(); index++) {
            Square square = board().dimensions().squareAt(index);
            if (!inLetteredPiece.contains(square)
                    && board().regionOf(square) != PuzzleBoard.NO_REGION
                    && (squaresAreLarge || cells.apply(square).glyph().isEmpty())) {
                lettered.add(square);
                addPiece(square, board().regionOf(square), inLetteredPiece);
            }
        }
        // A hint may name a region that is all crossed out. Its letter then takes the place of one cross.
        board().dimensions()
                .squares()
                .filter(square ->
                        cells.apply(square).brackets().equals("()") && isEmptied(board().regionOf(square), cells))
                .forEach(square -> {
                    if (!inLetteredPiece.contains(square)) {
                        lettered.add(square);
                        addPiece(square, board().regionOf(square), inLetteredPiece);
                    }
                });
        return lettered;
    }

    private boolean isEmptied(int region, Function<Square, Cell> cells) {
        return board().dimensions()
                .squares()
                .filter(square -> board().regionOf(square) == region)
                .allMatch(square -> cells.apply(square).shows(Glyph.ATTACKED));
    }

    private void addPiece(Square square, int region, Set<Square> squares) {
        if (board().dimensions().contains(square) && board().regionOf(square) == region && squares.add(square)) {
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
                RegionBoard.letter(board().regionOf(square)),
                style);
    }

    private static void drawMark(Canvas inside, int middle, Cell cell, Style style) {
        Look look = inside.look();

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
                    isQueen ? strong(style, look) : style);
        }
    }

    /** With 16 colours, many terminals show bold black as grey. */
    private static Style strong(Style style, Look look) {
        return style.withBold(look.depth() != ColourDepth.COLOURS_16);
    }
}
