package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.domain.board.Square;
import java.util.List;

/**
 * Draws the search tree of a {@code trace} command as SVG, with a node for each piece that was placed. The leaves stand
 * side by side, and each other node above the middle of its children.
 */
public final class TreeSvg {
    private static final int WIDTH = 2400;
    private static final int MARGIN = 70;
    private static final int TOP = 230;
    private static final int LARGEST_BOARD = 190;
    private static final int HEIGHT_WITHOUT_BOARDS = 1000;
    private static final int SIGN_SIZE = 16;

    private final TreeFigure figure;
    private final Svg svg;
    /** The width that each leaf has to itself. */
    private final double slot;
    /** The side of a node's board, or 0 if the tree is too large to show boards. */
    private final double board;

    private final double levelHeight;
    private int leavesDrawn;

    private TreeSvg(Output out, TreeFigure figure) {
        this.figure = figure;
        int levels = figure.root.height();
        slot = (WIDTH - 2.0 * MARGIN) / figure.root.leaves();
        board = figure.showsBoards() ? Math.min(LARGEST_BOARD, 0.86 * slot) : 0;
        levelHeight = figure.showsBoards()
                ? Math.max(1.4 * board, board + 50)
                : (double) HEIGHT_WITHOUT_BOARDS / Math.max(1, levels);
        int legendY = (int) (TOP + levels * levelHeight + board) + 130;
        svg = new Svg(out, figure.title, WIDTH, legendY + MARGIN);
        svg.put("<g fill='%s'><defs>" + QueensSvg.QUEEN_SHAPE + "<g id='board'>", Svg.FOREGROUND);
        if (figure.showsBoards()) {
            svg.squares(figure.board().dimensions(), "#fbf5e8", "#e8d5b5");
            svg.blocked(figure.board().blocked(), "#8c3b2e");
        }
        svg.put("</g></defs>");
        svg.text(WIDTH / 2, 80, Svg.sizeToFit(List.of(figure.title), 68, WIDTH - 60), figure.title);
        svg.text(WIDTH / 2, 160, 42, figure.caption);
        drawLegend(legendY);
        if (!figure.showsBoards()) {
            drawDepths(levels);
        }
    }

    public static void write(Output out, TreeFigure figure) {
        TreeSvg tree = new TreeSvg(out, figure);
        tree.draw(figure.root, 0);
        tree.svg.end();
    }

    private void drawDepths(int levels) {
        svg.label(10, TOP - 45, 30, "start", figure.messages.say("cli.figure.depth"));
        ChartAxis.linear("", 0, Math.max(1, levels))
                .ticks()
                .forEach(depth ->
                        svg.label(MARGIN - 12, Math.round(TOP + depth * levelHeight), 28, "end", Long.toString(depth)));
    }

    private void drawLegend(int y) {
        List<TracedTree.Outcome> shown = figure.root.outcome == TracedTree.Outcome.CUT_OFF
                ? List.of(TracedTree.Outcome.DEAD_END, TracedTree.Outcome.SOLUTION, TracedTree.Outcome.CUT_OFF)
                : List.of(TracedTree.Outcome.DEAD_END, TracedTree.Outcome.SOLUTION);
        for (int i = 0; i < shown.size(); i++) {
            int x = WIDTH / 2 + (2 * i - shown.size()) * 200 + 70;
            drawSign(shown.get(i), x, y, SIGN_SIZE);
            svg.label(x + 40, y, 40, "start", figure.nameOf(shown.get(i)));
        }
    }

    /** Draws a node with all that is below it, and returns the x of its middle. */
    private double draw(TracedTree.Node node, int depth) {
        double[] children = node.children.stream()
                .mapToDouble(child -> draw(child, depth + 1))
                .toArray();
        double x = children.length == 0
                ? MARGIN + (leavesDrawn++ + 0.5) * slot
                : (children[0] + children[children.length - 1]) / 2;
        double y = TOP + depth * levelHeight;
        for (double child : children) {
            svg.put(
                    "<path d='M%.1f %.1fL%.1f %.1f' stroke='#7d746b' stroke-width='%.1f'/>",
                    x, y + board, child, y + levelHeight, Math.max(1, Math.min(3.5, slot / 4)));
        }
        if (board > 0) {
            drawBoard(node, x, y);
        }
        double size = node.outcome == TracedTree.Outcome.DEAD_END
                ? Math.max(2.5, Math.min(SIGN_SIZE, slot / 3))
                : Math.max(8, Math.min(SIGN_SIZE, slot / 3));
        if (board == 0 || node.children.isEmpty()) {
            drawSign(node.outcome, x, board > 0 ? y + board + 2 * SIGN_SIZE : y, size);
        }
        return x;
    }

    private void drawBoard(TracedTree.Node node, double x, double y) {
        svg.put(
                "<g transform='translate(%.1f %.1f) scale(%.5f)'><use xlink:href='#board'/>",
                x - board / 2, y, board / (figure.board().size() * Svg.SQUARE_SIZE));
        for (int i = 0; i < node.pieces.size(); i++) {
            // The queen that this node adds stands out from those that it inherits.
            Square queen = node.pieces.get(i);
            svg.put(
                    "<use xlink:href='#queen' x='%d' y='%d' fill='%s'/>",
                    queen.col() * Svg.SQUARE_SIZE,
                    queen.row() * Svg.SQUARE_SIZE,
                    i == node.pieces.size() - 1 ? "#000" : "#7d746b");
        }
        svg.put(
                "</g><rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' fill='none' stroke='%s' stroke-width='%.1f'/>",
                x - board / 2,
                y,
                board,
                board,
                TreeFigure.colourOf(node.outcome),
                board / (node.outcome == TracedTree.Outcome.INNER ? 90 : 28));
    }

    /** A dead end is a cross, a solution a disc, and a node that was cut off a ring. */
    private void drawSign(TracedTree.Outcome outcome, double x, double y, double size) {
        String colour = TreeFigure.colourOf(outcome);
        switch (outcome) {
            case DEAD_END ->
                svg.put(
                        "<path d='M%.1f %.1fl%3$.1f %3$.1fm0 -%3$.1fl-%3$.1f %3$.1f' stroke='%4$s' stroke-width='%5$.1f'/>",
                        x - size, y - size, 2 * size, colour, size / 2.2);
            case SOLUTION -> svg.put("<circle cx='%.1f' cy='%.1f' r='%.1f' fill='%s'/>", x, y, size, colour);
            case CUT_OFF ->
                svg.put(
                        "<circle cx='%.1f' cy='%.1f' r='%.1f' fill='#fff' stroke='%s' stroke-width='%.1f'/>",
                        x, y, size * 0.8, colour, size / 2.5);
            case INNER -> {}
        }
    }
}
