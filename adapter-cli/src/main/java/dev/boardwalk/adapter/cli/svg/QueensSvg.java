package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;
import java.util.Set;

/** Draws boards of queens. The queen is a shape, so it needs no font. */
public final class QueensSvg {
    private static final String GIVEN = "#1d4f91";
    private static final String QUEEN =
            "<g id='queen'><path d='M27 70L17 35l17 18l-1-26l12 23l5-27l5 27l12-23l-1 26l17-18l-10 35z'/>"
                    + "<circle cx='16' cy='31' r='5'/><circle cx='32.5' cy='23' r='5'/><circle cx='50' cy='19' r='5'/>"
                    + "<circle cx='67.5' cy='23' r='5'/><circle cx='84' cy='31' r='5'/>"
                    + "<rect x='26' y='73' width='48' height='5' rx='2'/><rect x='21' y='81' width='58' height='7' rx='3'/></g>";
    /** The shape of a page, as its width over its height. */
    private static final double PAGE = 0.75;

    private final QueensProblem problem;
    private final SquareNotation notation;
    private final Set<Square> given;

    /** One board of a sheet. */
    public record Panel(String caption, Placement queens) {}

    public QueensSvg(QueensProblem problem, SquareNotation notation) {
        this.problem = problem;
        this.notation = notation;
        given = Set.copyOf(problem.given());
    }

    public void board(Output out, Placement queens) {
        Svg svg = Svg.ofBoard(out, problem.size() + " queens", problem.board());
        define(svg, "#f3e4c8", "#c9a47a");
        svg.axes(notation);
        draw(svg, queens);
        svg.end();
    }

    public void sheet(Output out, List<Panel> panels) {
        int side = problem.size() * Svg.UNIT;
        int gap = side / 8;
        int caption = side / 5;
        int across = panels.size() <= 4 ? panels.size() : (int) Math.ceil(Math.sqrt(panels.size() * PAGE * 1.1));
        int down = (panels.size() + across - 1) / across;
        Svg svg = new Svg(
                out,
                problem.size() + " queens",
                (long) across * (side + gap) + gap,
                (long) down * (side + gap + caption) + gap);
        svg.put("<g fill='%s'>", Svg.INK);
        // Small queens need paler squares to stand out.
        define(svg, "#fbf5e8", "#e8d5b5");
        for (int i = 0; i < panels.size(); i++) {
            svg.put(
                    "<g transform='translate(%d %d)'>",
                    gap + i % across * (side + gap), gap + i / across * (side + gap + caption));
            draw(svg, panels.get(i).queens());
            svg.text(
                    side / 2,
                    side + caption * 6L / 10,
                    side / (panels.size() > 24 ? 6 : 9),
                    panels.get(i).caption());
            svg.put("</g>");
        }
        svg.end();
    }

    private void define(Svg svg, String light, String dark) {
        svg.put("<defs>" + QUEEN + "<g id='board'>");
        svg.squares(problem.board(), light, dark);
        svg.blocked(problem.blocked(), "#8c3b2e");
        svg.put("</g></defs>");
    }

    private void draw(Svg svg, Placement queens) {
        svg.put("<use xlink:href='#board'/>");
        for (int row = 0; row < queens.size(); row++) {
            int col = queens.column(row);
            svg.put(
                    "<use xlink:href='#queen' x='%d' y='%d' fill='%s'/>",
                    (long) col * Svg.UNIT,
                    (long) row * Svg.UNIT,
                    given.contains(new Square(row, col)) ? GIVEN : Svg.INK);
        }
    }
}
