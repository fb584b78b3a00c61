package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.BacktrackingStack;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.BacktrackingStepper;
import dev.boardwalk.domain.search.SearchTree;
import dev.boardwalk.domain.search.StepKind;
import java.util.stream.IntStream;

/**
 * The shared part of the backtracking searches that a user can step through. It drives a {@link BacktrackingStepper},
 * and a subclass supplies its puzzle's stack entries and the sentence for each step.
 *
 * <p>The {@link SearchTree} holds the pieces placed so far, and numbers the choices for the next one. In one step, the
 * stepper places a piece, rejects a square, takes a piece back or reports a solution. Its <em>depth</em> is the number
 * of pieces on the board.
 */
abstract class SteppedBacktracking<S> implements SteppedSearch<S> {
    final BacktrackingStepper stepper;
    private final SearchTree tree;

    SteppedBacktracking(SearchTree tree) {
        this.tree = tree;
        stepper = new BacktrackingStepper(tree);
    }

    /** The entry of the stack at a depth, from 0 at the bottom. */
    abstract BacktrackingStack.Entry entry(int depth);

    /** Describes the last step, which was of this kind and on this square. */
    abstract Step describe(StepKind kind, Square square);

    @Override
    public StepKind stepForward() {
        return stepper.forward();
    }

    @Override
    public void stepBack() {
        stepper.back();
    }

    @Override
    public long stepsTaken() {
        return stepper.steps();
    }

    @Override
    public boolean isFinished() {
        return stepper.isFinished();
    }

    @Override
    public long solutionsFound() {
        return stepper.count(StepKind.FOUND);
    }

    @Override
    public long effort() {
        return stepper.count(StepKind.PLACE);
    }

    @Override
    public boolean holdsSolution() {
        return tree.isSolution();
    }

    @Override
    public Step lastStep() {
        StepKind kind = stepper.lastKind();
        int depth = stepper.depth();
        boolean onTheBoard = kind == StepKind.PLACE || kind == StepKind.FOUND;
        return describe(kind, onTheBoard ? entry(depth - 1).square() : tree.square(stepper.tried(depth) - 1));
    }

    BacktrackingStack stack() {
        return new BacktrackingStack(
                IntStream.range(0, stepper.depth()).mapToObj(this::entry).toList(),
                stepper.count(StepKind.PLACE),
                stepper.count(StepKind.REJECT),
                stepper.count(StepKind.BACKTRACK));
    }
}
