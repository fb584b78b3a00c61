package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Draws boards of queens as SVG, alone or many to a page. The queen is a shape, so it needs no chess font. */
public final class QueensSvg {
    static final String GIVEN_COLOUR = "#1d4f91";
    static final String QUEEN_SHAPE =
            "<g id='queen'><path d='M27 70L17 35l17 18l-1-26l12 23l5-27l5 27l12-23l-1 26l17-18l-10 35z'/>"
                    + "<circle cx='16' cy='31' r='5'/><circle cx='32.5' cy='23' r='5'/><circle cx='50' cy='19' r='5'/>"
                    + "<circle cx='67.5' cy='23' r='5'/><circle cx='84' cy='31' r='5'/>"
                    + "<rect x='26' y='73' width='48' height='5' rx='2'/><rect x='21' y='81' width='58' height='7' rx='3'/></g>";
    /** The number of boards across divided by the number down, so that a sheet fits an upright page. */
    private static final double PAGE_ASPECT_RATIO = 0.825;

    private QueensSvg() {}

    /** One board to draw. Without a solution, it shows only the given queens and the blocked squares. */
    public record Panel(String caption, QueensProblem problem, Optional<Placement> solution) {}

    public static void board(Output out, Panel panel, SquareNotation notation) {
        Svg svg = Svg.ofBoard(out, title(panel), notation.dimensions());
        defineShapes(svg, notation.dimensions(), "#f3e4c8", "#c9a47a");
        svg.axes(notation);
        draw(svg, panel);
        svg.end();
    }

    /** Draws many solutions on one page. The squares are pale, so that the small queens stand out. */
    public static void sheet(Output out, List<Panel> panels) {
        int across = panels.size() <= 4 ? panels.size() : (int) Math.ceil(Math.sqrt(panels.size() * PAGE_ASPECT_RATIO));
        Dimensions board = panels.get(0).problem().dimensions();
        int side = board.rows() * Svg.SQUARE_SIZE;
        int gap = side / 8;
        int captionHeight = side / 5;
        int longestCaption = panels.stream()
                .mapToInt(panel -> panel.caption().length())
                .max()
                .orElseThrow();
        int fontSize = Math.min(side / (panels.size() > 24 ? 6 : 9), side * 17 / 10 / Math.max(1, longestCaption));
        int down = (panels.size() + across - 1) / across;
        Svg svg = new Svg(
                out,
                title(panels.get(0)),
                (long) across * (side + gap) + gap,
                (long) down * (side + gap + captionHeight) + gap);
        svg.put("<g fill='%s'>", Svg.FOREGROUND);
        defineShapes(svg, board, "#fbf5e8", "#e8d5b5");
        for (int i = 0; i < panels.size(); i++) {
            svg.put(
                    "<g transform='translate(%d %d)'>",
                    gap + i % across * (side + gap), gap + i / across * (side + gap + captionHeight));
            draw(svg, panels.get(i));
            svg.text(
                    side / 2,
                    side + captionHeight * 6L / 10,
                    fontSize,
                    panels.get(i).caption());
            svg.put("</g>");
        }
        svg.end();
    }

    private static String title(Panel panel) {
        return panel.problem().size() + " queens";
    }

    private static void defineShapes(Svg svg, Dimensions board, String light, String dark) {
        svg.put("<defs>" + QUEEN_SHAPE + "<g id='board'>");
        svg.squares(board, light, dark);
        svg.put("</g></defs>");
    }

    private static void draw(Svg svg, Panel panel) {
        svg.put("<use xlink:href='#board'/>");
        svg.blocked(panel.problem().blocked(), "#8c3b2e");
        Set<Square> given = Set.copyOf(panel.problem().given());
        panel.solution()
                .map(solution ->
                        IntStream.range(0, solution.size()).mapToObj(row -> new Square(row, solution.column(row))))
                .orElseGet(panel.problem().given()::stream)
                .forEach(queen -> svg.put(
                        "<use xlink:href='#queen' x='%d' y='%d' fill='%s'/>",
                        (long) queen.col() * Svg.SQUARE_SIZE,
                        (long) queen.row() * Svg.SQUARE_SIZE,
                        given.contains(queen) ? GIVEN_COLOUR : Svg.FOREGROUND));
    }
}
