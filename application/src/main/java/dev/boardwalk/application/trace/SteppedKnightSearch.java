package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.BacktrackingStack;
import dev.boardwalk.application.model.trace.KnightStackState;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.KnightTree;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.search.StepKind;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Runs the backtracking search for a knight's tour one step at a time, and explains each step in a sentence. The search
 * keeps the knight's path on a stack. It pushes a move to an unvisited square, and pops a square whose moves have all
 * been tried.
 *
 * <p>The inherited {@code stepper} takes the steps, and this class describes them. The {@code tree} holds the path. Its
 * <em>height</em> is the number of squares in a whole tour, and its <em>choices</em> are the moves from the path's last
 * square, numbered from 0. They are sorted by the <em>weight</em> of their targets, the lowest first. A square's weight
 * is the number of moves that lead on from it, as the {@link MoveOrder} counts them. The plain order has no weights.
 */
final class SteppedKnightSearch extends SteppedBacktracking<KnightStackState> {
    private final KnightTree tree;

    SteppedKnightSearch(KnightTree tree) {
        super(tree);
        this.tree = tree;
    }

    @Override
    public boolean wantsOneSolution() {
        return true;
    }

    @Override
    public KnightStackState state() {
        int moves = stepper.depth() == 0 || tree.isSolution() ? 0 : tree.choices();
        return new KnightStackState(
                stack(), IntStream.range(0, moves).mapToObj(this::candidate).toList());
    }

    private KnightStackState.Candidate candidate(int choice) {
        Square target = tree.square(choice);
        return new KnightStackState.Candidate(
                target,
                tree.order() == MoveOrder.PLAIN ? OptionalInt.empty() : OptionalInt.of(tree.weight(target)),
                /* visited= */ !tree.allows(choice),
                /* tried= */ choice < stepper.tried(stepper.depth()));
    }

    @Override
    BacktrackingStack.Entry entry(int depth) {
        boolean endsTheTour = depth + 1 == tree.height();
        return new BacktrackingStack.Entry(
                tree.squareOf(depth),
                endsTheTour ? 0 : stepper.tried(depth + 1),
                endsTheTour ? 0 : tree.choicesFrom(depth));
    }

    @Override
    Step describe(StepKind kind, Square square) {
        return kind == StepKind.REJECT
                ? Step.rejecting(
                        stepsTaken(),
                        square,
                        stepper.depth(),
                        tree.board().isHole(square)
                                ? Reason.of("blocked", "step.knight.blocked", square)
                                : Reason.of("visited", "step.knight.visited", square),
                        Optional.empty())
                : Step.of(stepsTaken(), kind, square, stepper.depth(), why(kind, square));
    }

    private Message why(StepKind kind, Square square) {
        if (kind == StepKind.FOUND) {
            return Message.of("step.knight.tour", stepper.count(StepKind.PLACE));
        }
        if (kind == StepKind.BACKTRACK) {
            return Message.of(
                    stepper.depth() + 1 == tree.height() ? "step.knight.next-tour" : "step.knight.moves-exhausted",
                    square);
        }
        if (stepper.depth() == 1) {
            return Message.of("step.knight.start", square);
        }
        return tree.order() == MoveOrder.PLAIN
                ? Message.of("step.knight.next-direction", square)
                : Message.of("step.knight.lightest", square, tree.weight(square));
    }
}
