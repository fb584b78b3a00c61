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
import java.util.stream.Stream;

/** Builds the tree of a systematic search from its steps. Each queen that was placed is a node. */
public final class TracedTree {
    private final QueensProblem problem;
    private final Node root = new Node(List.of());
    private final Deque<Node> path = new ArrayDeque<>(List.of(root));
    private long steps;
    private long placed;
    private long solutions;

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
        final List<Square> queens;
        final List<Node> children = new ArrayList<>();
        Outcome outcome = Outcome.CUT_OFF;

        Node(List<Square> queens) {
            this.queens = queens;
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

    public TracedTree(QueensProblem problem) {
        this.problem = problem;
    }

    public void add(Step step) {
        steps++;
        if (step.kind() == StepKind.PLACE) {
            Node child = new Node(Stream.concat(path.element().queens.stream(), Stream.of(step.square()))
                    .toList());
            path.element().children.add(child);
            path.push(child);
            placed++;
        } else if (step.kind() == StepKind.FOUND) {
            path.element().outcome = Outcome.SOLUTION;
            solutions++;
        } else if (step.kind() == StepKind.BACKTRACK) {
            path.pop().finish();
        }
    }

    /** The tree as it stands, with its captions. {@code complete} says whether the search came to its end. */
    public TreeFigure figure(String title, boolean complete, Messages messages, SquareNotation notation) {
        Message totals = Message.of("cli.figure.tree", placed, solutions);
        if (complete) {
            root.finish();
        }
        String caption = messages.say(
                complete ? totals : Message.of("two-sentences", totals, Message.of("cli.figure.cut-off", steps)));
        return new TreeFigure(root, problem, title, caption, messages, notation);
    }
}
