package dev.boardwalk.application.trace;

import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.ConflictWords;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Conflict;
import dev.boardwalk.domain.queens.QueensTree;
import dev.boardwalk.domain.search.BacktrackingStepper;
import java.util.Optional;

/** Backtracking for queens, with a sentence for each step. */
final class QueensWatch extends Watch {
    private final QueensTree tree;

    QueensWatch(QueensTree tree) {
        super(tree);
        this.tree = tree;
    }

    @Override
    Square pieceAt(int depth) {
        return tree.queen(depth);
    }

    @Override
    TraceSearch.Frame frame(int depth) {
        return new TraceSearch.Frame(pieceAt(depth), stepper.tried(depth), tree.choices());
    }

    @Override
    Optional<QueensTree.Flags> flags() {
        return Optional.of(tree.flags());
    }

    @Override
    TraceSearch.Step describe(BacktrackingStepper.Action action, Square square) {
        Optional<Conflict> attack =
                action == BacktrackingStepper.Action.REJECT ? tree.attackOn(square) : Optional.empty();
        Message why = switch (action) {
            case PLACE -> Message.of("step.queens.safe", square);
            case REJECT ->
                attack.map(conflict -> Message.of(
                                "step.queens.attacked",
                                square,
                                conflict.attacker(),
                                ConflictWords.sharedLine(conflict)))
                        .orElseGet(() -> Message.of(
                                tree.problem().blocked().contains(square)
                                        ? "step.queens.blocked"
                                        : "step.queens.given-in-row",
                                square));
            case BACKTRACK ->
                square.row() + 1 == tree.height()
                        ? Message.of("step.queens.next-solution", square)
                        : Message.of("step.queens.row-exhausted", square, new Message.Row(square.row() + 1));
            case FOUND -> Message.of("step.queens.solution", stepper.count(BacktrackingStepper.Action.FOUND));
        };
        return step(action, square, why, attack);
    }
}
