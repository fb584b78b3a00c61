package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.model.puzzle.RegionColours;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.List;

/** Draws the board of any puzzle as SVG, with its axes and any queens. */
public final class PuzzleSvg {
    private PuzzleSvg() {}

    /** Writes a picture of one board. */
    public static void board(
            Output out, String title, PuzzleBoard board, List<Square> queens, SquareNotation notation) {
        Svg svg = Svg.ofBoard(out, title, board.dimensions());
        svg.put("<defs>" + QueensSvg.QUEEN_SHAPE + "</defs>");
        draw(svg, board, queens, notation);
        svg.end();
    }

    /** Draws a board at the origin. The picture must have defined the queen's shape. */
    static void draw(Svg svg, PuzzleBoard board, List<Square> queens, SquareNotation notation) {
        if (board.regions().isEmpty()) {
            // Grey squares print well, and take pencil marks.
            svg.squares(board.dimensions(), "#fff", "#e4e4e4");
            svg.blocked(board.blocked(), "#8c3b2e");
        } else {
            drawRegions(svg, board);
        }
        svg.axes(notation);
        for (Square queen : queens.isEmpty() ? board.given() : queens) {
            svg.put(
                    "<use xlink:href='#queen' x='%d' y='%d' fill='%s'/>",
                    queen.col() * Svg.SQUARE_SIZE,
                    queen.row() * Svg.SQUARE_SIZE,
                    board.given().contains(queen) ? QueensSvg.GIVEN_COLOUR : Svg.FOREGROUND);
        }
    }

    /** Thick borders and a letter in each region keep the regions apart on a printer without colour. */
    private static void drawRegions(Svg svg, PuzzleBoard board) {
        int side = Svg.SQUARE_SIZE;
        RegionColours colours = new RegionColours(board);
        StringBuilder borders = new StringBuilder("M0 0H%1$dV%1$dH0z".formatted(board.size() * side));
        svg.put("<g stroke='%s' stroke-width='2'>", Svg.FOREGROUND);
        for (int index = 0; index < board.regions().size(); index++) {
            Square square = board.dimensions().squareAt(index);
            int region = board.regionOf(square);
            int x = square.col() * side;
            int y = square.row() * side;
            svg.put("<rect x='%d' y='%d' width='%d' height='%d' fill='#%06x'/>", x, y, side, side, colours.rgb(region));
            if (square.col() > 0 && board.regions().get(index - 1) != region) {
                borders.append("M" + x + " " + y + "v" + side);
            }
            if (square.row() > 0 && board.regions().get(index - board.size()) != region) {
                borders.append("M" + x + " " + y + "h" + side);
            }
        }
        svg.put(
                "</g><path d='%s' fill='none' stroke='%s' stroke-width='9' stroke-linecap='square'/>",
                borders, Svg.FOREGROUND);
        for (int region = 0; region < board.size(); region++) {
            Square first = board.dimensions().squareAt(board.regions().indexOf(region));
            svg.text((long) first.col() * side + 16, (long) first.row() * side + 17, 18, RegionBoard.letter(region));
        }
    }
}
