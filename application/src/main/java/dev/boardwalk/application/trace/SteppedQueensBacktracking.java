package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.BacktrackingStack;
import dev.boardwalk.application.model.trace.QueensBacktrackingState;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.ConflictWords;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Conflict;
import dev.boardwalk.domain.queens.QueensTree;
import dev.boardwalk.domain.search.StepKind;
import java.util.Optional;

/**
 * Runs the backtracking for queens one step at a time, and explains each step in a sentence. It goes on through all the
 * solutions.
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
            Optional<Conflict> attack = tree.attackOn(square);
            return Step.rejecting(
                    stepsTaken(), square, stepper.depth(), whyRejected(square, attack), attack.map(Conflict::attacker));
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

    private Reason whyRejected(Square square, Optional<Conflict> attack) {
        if (attack.isPresent()) {
            return Reason.of(
                    "attacked",
                    "step.queens.attacked",
                    square,
                    attack.get().attacker(),
                    ConflictWords.sharedLine(attack.get()));
        }
        return tree.problem().blocked().contains(square)
                ? Reason.of("blocked", "step.queens.blocked", square)
                : Reason.of("given-in-row", "step.queens.given-in-row", square);
    }
}
