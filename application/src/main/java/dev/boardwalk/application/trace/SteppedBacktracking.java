package dev.boardwalk.application.trace;

import dev.boardwalk.application.model.trace.BacktrackingStack;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.BacktrackingStepper;
import dev.boardwalk.domain.search.SearchTree;
import dev.boardwalk.domain.search.StepKind;
import java.util.stream.IntStream;

/** What stepping through any backtracking search takes. A subclass knows its puzzle's squares and words. */
abstract class SteppedBacktracking<S> implements SteppedSearch<S> {
    final BacktrackingStepper stepper;
    private final SearchTree tree;

    SteppedBacktracking(SearchTree tree) {
        this.tree = tree;
        stepper = new BacktrackingStepper(tree);
    }

    /** The entry of the stack at a depth, from 0 at the bottom. */
    abstract BacktrackingStack.Entry entry(int depth);

    /** The last step, which was of this kind and on this square. */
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
