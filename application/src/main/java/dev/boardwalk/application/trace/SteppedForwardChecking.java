package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.BacktrackingStack;
import dev.boardwalk.application.model.trace.ForwardCheckingState;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.FewestFirst;
import dev.boardwalk.domain.queens.ForwardChecking;
import dev.boardwalk.domain.search.StepKind;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Runs forward checking one step at a time, and explains each step in a sentence. It goes on through all solutions.
 *
 * <p>Forward checking is backtracking that keeps the safe squares of every empty row, and lifts a queen at once if she
 * leaves a row without one. The {@code tree} holds the queens and the safe squares, and its height is N. The inherited
 * {@code stepper} takes the steps, and its depth is the number of queens placed.
 */
final class SteppedForwardChecking extends SteppedBacktracking<ForwardCheckingState> {
    private final ForwardChecking tree;

    SteppedForwardChecking(ForwardChecking tree) {
        super(tree);
        this.tree = tree;
    }

    @Override
    public boolean wantsOneSolution() {
        return false;
    }

    @Override
    public ForwardCheckingState state() {
        return new ForwardCheckingState(
                /* fewestFirst= */ tree instanceof FewestFirst,
                stack(),
                IntStream.range(0, tree.height()).mapToObj(tree::safeSquares).toList());
    }

    @Override
    BacktrackingStack.Entry entry(int depth) {
        return new BacktrackingStack.Entry(tree.queens().get(depth), stepper.tried(depth), tree.choicesAt(depth));
    }

    @Override
    Step describe(StepKind kind, Square square) {
        Message why = switch (kind) {
            case FOUND -> Message.of("step.queens.solution", solutionsFound());
            case PLACE -> whyPlaced(square);
            default -> whyLifted(square);
        };
        return Step.of(stepsTaken(), kind, square, stepper.depth(), why);
    }

    private Message whyPlaced(Square square) {
        String key = tree instanceof FewestFirst ? "step.forward.fewest" : "step.forward.placed";
        Message placed = Message.of(key, square, new Message.Row(square.row()), tree.choicesAt(stepper.depth() - 1));
        OptionalInt emptied = tree.rowWithoutSafeSquare();
        return emptied.isEmpty()
                ? placed
                : Message.of(
                        "two-sentences",
                        placed,
                        Message.of("step.forward.empties", new Message.Row(emptied.getAsInt())));
    }

    /** The queen is put back for a moment, because the reason lies in the position that she was lifted from. */
    private Message whyLifted(Square square) {
        tree.enter(stepper.tried(stepper.depth()) - 1);
        OptionalInt emptied = tree.rowWithoutSafeSquare();
        Message why = tree.isSolution()
                ? Message.of("step.queens.next-solution", square)
                : emptied.isPresent()
                        ? Message.of("step.forward.lifted", square, new Message.Row(emptied.getAsInt()))
                        : Message.of(
                                "step.queens.row-exhausted",
                                square,
                                new Message.Row(tree.square(0).row()));
        tree.leave();
        return why;
    }
}
