package dev.boardwalk.adapter.cli.svg;

import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.StepKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Builds the tree of a backtracking search from its steps, so that the {@code trace} commands can draw it. The root is the
 * board at the start. Placing a piece adds a child to the current node, and taking it back returns to the parent.
 */
public final class TracedTree {
    /** The board that a node may show. A knight's path is too long for that. */
    private final Optional<QueensProblem> problem;

    private final Node root = new Node(List.of());
    private final Deque<Node> path = new ArrayDeque<>(List.of(root));
    private long steps;
    private long placed;
    private long solutions;
    private long deadEnds;

    /** What a node turned out to be. */
    enum Outcome {
        INNER,
        DEAD_END,
        SOLUTION,
        /** The search was stopped before it had finished with the node. */
        CUT_OFF
    }

    /** A board of the search, with the boards that it led to. */
    static final class Node {
        final List<Square> pieces;
        final List<Node> children = new ArrayList<>();
        Outcome outcome = Outcome.CUT_OFF;

        Node(List<Square> pieces) {
            this.pieces = pieces;
        }

        int leaves() {
            return Math.max(1, children.stream().mapToInt(Node::leaves).sum());
        }

        int height() {
            return children.stream().mapToInt(child -> child.height() + 1).max().orElse(0);
        }

        private void finish() {
            outcome = outcome == Outcome.SOLUTION ? outcome : children.isEmpty() ? Outcome.DEAD_END : Outcome.INNER;
        }
    }

    private TracedTree(Optional<QueensProblem> problem) {
        this.problem = problem;
    }

    public static TracedTree ofQueens(QueensProblem problem) {
        return new TracedTree(Optional.of(problem));
    }

    public static TracedTree ofKnight() {
        return new TracedTree(Optional.empty());
    }

    public void add(Step step) {
        steps++;
        if (step.kind() == StepKind.PLACE) {
            Node child = new Node(Stream.concat(path.element().pieces.stream(), Stream.of(step.square()))
                    .toList());
            path.element().children.add(child);
            path.push(child);
            placed++;
        } else if (step.kind() == StepKind.FOUND) {
            path.element().outcome = Outcome.SOLUTION;
            solutions++;
        } else if (step.kind() == StepKind.BACKTRACK) {
            Node left = path.pop();
            left.finish();
            deadEnds += left.outcome == Outcome.DEAD_END ? 1 : 0;
        }
    }

    /** The tree as it stands, with its captions. {@code complete} says whether the search came to its end. */
    public TreeFigure figure(String title, boolean complete, Messages messages, SquareNotation notation) {
        Message totals =
                Message.of(problem.isPresent() ? "cli.figure.tree" : "cli.figure.pushed", placed, solutions, deadEnds);
        if (complete) {
            path.forEach(Node::finish);
        }
        String caption = messages.say(
                complete ? totals : Message.of("two-sentences", totals, Message.of("cli.figure.cut-off", steps)));
        return new TreeFigure(root, problem, title, caption, messages, notation);
    }
}
