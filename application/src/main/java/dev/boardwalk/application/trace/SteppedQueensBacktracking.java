package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.BacktrackingStack;
import dev.boardwalk.application.model.trace.QueensBacktrackingState;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.ClashWords;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensTree;
import dev.boardwalk.domain.search.StepKind;
import java.util.Optional;

/**
 * Runs the backtracking for queens one step at a time, and explains each step in a sentence. It goes on through all the
 * solutions.
 *
 * <p>The search fills the rows from the top, and lifts the latest queen when a row has no column left to try. The
 * {@code tree} holds the queens. Its height is N, and its choices are the columns of the next row. The inherited
 * {@code stepper} takes the steps, and its depth is the number of queens placed.
 */
final class SteppedQueensBacktracking extends SteppedBacktracking<QueensBacktrackingState> {
    private final QueensTree tree;

    SteppedQueensBacktracking(QueensTree tree) {
        super(tree);
        this.tree = tree;
    }

    @Override
    public boolean wantsOneSolution() {
        return false;
    }

    @Override
    public QueensBacktrackingState state() {
        return new QueensBacktrackingState(stack(), tree.flags());
    }

    @Override
    BacktrackingStack.Entry entry(int depth) {
        return new BacktrackingStack.Entry(tree.queen(depth), stepper.tried(depth), tree.choices());
    }

    @Override
    Step describe(StepKind kind, Square square) {
        if (kind == StepKind.REJECT) {
            Optional<Clash> attack = tree.attackOn(square);
            return Step.rejecting(
                    stepsTaken(), square, stepper.depth(), whyRejected(square, attack), attack.map(Clash::attacker));
        }
        return Step.of(stepsTaken(), kind, square, stepper.depth(), why(kind, square));
    }

    private Message why(StepKind kind, Square square) {
        if (kind == StepKind.PLACE) {
            return Message.of("step.queens.safe", square);
        }
        if (kind == StepKind.FOUND) {
            return Message.of("step.queens.solution", solutionsFound());
        }
        return square.row() + 1 == tree.height()
                ? Message.of("step.queens.next-solution", square)
                : Message.of("step.queens.row-exhausted", square, new Message.Row(square.row() + 1));
    }

    private Reason whyRejected(Square square, Optional<Clash> attack) {
        if (attack.isPresent()) {
            return Reason.of(
                    "attacked",
                    "step.queens.attacked",
                    square,
                    attack.get().attacker(),
                    ClashWords.sharedLine(attack.get()));
        }
        return tree.problem().blocked().contains(square)
                ? Reason.of("blocked", "step.queens.blocked", square)
                : Reason.of("given-in-row", "step.queens.given-in-row", square);
    }
}
