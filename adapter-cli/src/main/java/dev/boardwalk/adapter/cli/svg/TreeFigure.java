package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.Locale;

/** A search tree with all that is needed to draw it, as SVG or for Graphviz. */
public final class TreeFigure {
    /** A tree shows a board at each node only while a square of it is at least this share of the picture's width. */
    private static final int MOST_SQUARES_ACROSS = 260;

    final TracedTree.Node root;
    final QueensProblem problem;
    final String title;
    final String caption;
    final Messages messages;
    final SquareNotation notation;

    TreeFigure(
            TracedTree.Node root,
            QueensProblem problem,
            String title,
            String caption,
            Messages messages,
            SquareNotation notation) {
        this.root = root;
        this.problem = problem;
        this.title = title;
        this.caption = caption;
        this.messages = messages;
        this.notation = notation;
    }

    boolean showsBoards() {
        return Math.max(root.leaves(), 2 * root.height()) * (problem.size() + 1) <= MOST_SQUARES_ACROSS;
    }

    /** The colours differ in lightness too, and each outcome also has a sign of its own. */
    static String colourOf(TracedTree.Outcome outcome) {
        return switch (outcome) {
            case INNER -> "#5b5148";
            case DEAD_END -> "#c4392d";
            case SOLUTION -> "#007a4d";
            case CUT_OFF -> "#2a6fc9";
        };
    }

    String nameOf(TracedTree.Outcome outcome) {
        return messages.say("cli.figure." + outcome.name().toLowerCase(Locale.ROOT));
    }
}
