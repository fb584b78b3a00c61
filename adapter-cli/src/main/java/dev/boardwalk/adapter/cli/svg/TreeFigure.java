package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.Locale;
import java.util.Optional;

/**
 * A search tree with its title and caption, ready for {@link TreeSvg} or {@link TreeDot} to
 * draw. It decides what the two have in common: the colour and name of each outcome, and whether nodes show boards.
 */
public final class TreeFigure {
    /** Nodes show their boards only if the picture is then at most this many squares across. */
    private static final int MOST_SQUARES_ACROSS = 260;

    final TracedTree.Node root;
    private final Optional<QueensProblem> problem;
    final String title;
    final String caption;
    final Messages messages;
    final SquareNotation notation;

    TreeFigure(
            TracedTree.Node root,
            Optional<QueensProblem> problem,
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
        return problem.filter(
                        board -> Math.max(root.leaves(), 2 * root.height()) * (board.size() + 1) <= MOST_SQUARES_ACROSS)
                .isPresent();
    }

    /** Only a tree that {@link #showsBoards} has this. */
    QueensProblem board() {
        return problem.orElseThrow();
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
