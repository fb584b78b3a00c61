package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.domain.board.Square;

/**
 * Writes the search tree of {@code queens trace} in the DOT language, which the Graphviz program turns into a picture.
 * Each node shows its board or, in a large tree, only the square of its newest queen.
 */
public final class TreeDot {
    private final Output out;
    private final TreeFigure figure;
    private final boolean showsBoards;
    private int nodesWritten;

    private TreeDot(Output out, TreeFigure figure) {
        this.out = out;
        this.figure = figure;
        showsBoards = figure.showsBoards();
    }

    public static void write(Output out, TreeFigure figure) {
        TreeDot dot = new TreeDot(out, figure);
        dot.line("digraph search {");
        dot.line("  graph [label=<" + Svg.escape(figure.title) + "<br/>" + Svg.escape(figure.caption)
                + ">, labelloc=t, ordering=out, fontname=Helvetica];");
        dot.line("  node [shape=" + (dot.showsBoards ? "plain" : "box") + ", fontname=Helvetica];");
        dot.write(figure.root);
        dot.line("}");
    }

    /** Writes a node with all that is below it, and returns its name. */
    private String write(TracedTree.Node node) {
        String name = "n" + nodesWritten++;
        String colour = TreeFigure.colourOf(node.outcome);
        String outcome = node.outcome == TracedTree.Outcome.INNER ? "" : Svg.escape(figure.nameOf(node.outcome));
        String square = node.pieces.isEmpty() ? " " : figure.notation.name(node.pieces.get(node.pieces.size() - 1));
        String label =
                showsBoards ? board(node, outcome, colour) : square + (outcome.isEmpty() ? "" : "<br/>" + outcome);
        line("  " + name + " [label=<" + label + ">, color=\"" + colour + "\"];");
        node.children.forEach(child -> line("  " + name + " -> " + write(child) + ";"));
        return name;
    }

    private String board(TracedTree.Node node, String outcome, String colour) {
        int size = figure.board().size();
        StringBuilder table = new StringBuilder("<table border=\"" + (outcome.isEmpty() ? 1 : 3)
                + "\" cellborder=\"0\" cellspacing=\"0\" cellpadding=\"0\">");
        for (int row = 0; row < size; row++) {
            table.append("<tr>");
            for (int col = 0; col < size; col++) {
                Square square = new Square(row, col);
                table.append("<td width=\"20\" height=\"20\" bgcolor=\"")
                        .append((size - row + col) % 2 == 1 ? "#e8d5b5" : "#fbf5e8")
                        .append("\">")
                        .append(
                                node.pieces.contains(square)
                                        ? "Q"
                                        : figure.board().blocked().contains(square) ? "#" : "")
                        .append("</td>");
            }
            table.append("</tr>");
        }
        if (!outcome.isEmpty()) {
            table.append("<tr><td colspan=\"")
                    .append(size)
                    .append("\"><font color=\"")
                    .append(colour)
                    .append("\">")
                    .append(outcome)
                    .append("</font></td></tr>");
        }
        return table + "</table>";
    }

    private void line(String text) {
        out.utf8(text).newline();
    }
}
