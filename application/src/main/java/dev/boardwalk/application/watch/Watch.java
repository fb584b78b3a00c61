package dev.boardwalk.application.watch;

import dev.boardwalk.application.port.in.Watching;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Conflict;
import dev.boardwalk.domain.queens.QueensTree;
import dev.boardwalk.domain.search.BacktrackingStepper;
import dev.boardwalk.domain.search.SearchTree;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What watching the two searches has in common. */
abstract sealed class Watch implements Watching.Search permits QueensWatch, KnightWatch {
    final BacktrackingStepper stepper;
    private final SearchTree tree;

    Watch(SearchTree tree) {
        this.tree = tree;
        stepper = new BacktrackingStepper(tree);
    }

    abstract Square pieceAt(int depth);

    abstract Watching.Frame frame(int depth);

    abstract Watching.Step describe(BacktrackingStepper.Action action, Square square);

    Optional<QueensTree.Flags> flags() {
        return Optional.empty();
    }

    List<Watching.Candidate> candidates() {
        return List.of();
    }

    @Override
    public boolean forward(long steps, Set<BacktrackingStepper.Action> until) {
        for (long step = 0; step < steps && !stepper.isFinished(); step++) {
            if (until.contains(stepper.forward())) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void back(long steps) {
        for (long step = 0; step < steps && stepper.steps() > 0; step++) {
            stepper.back();
        }
    }

    @Override
    public Optional<Watching.Step> last() {
        if (stepper.steps() == 0) {
            return Optional.empty();
        }
        BacktrackingStepper.Action action = stepper.lastAction();
        int depth = stepper.depth();
        boolean onTheBoard = action == BacktrackingStepper.Action.PLACE || action == BacktrackingStepper.Action.FOUND;
        return Optional.of(describe(action, onTheBoard ? pieceAt(depth - 1) : tree.square(stepper.tried(depth) - 1)));
    }

    @Override
    public boolean isFinished() {
        return stepper.isFinished();
    }

    @Override
    public Watching.Scene scene() {
        return new Watching.Scene(
                last(),
                isFinished(),
                new Watching.Counters(
                        stepper.count(BacktrackingStepper.Action.PLACE),
                        stepper.count(BacktrackingStepper.Action.REJECT),
                        stepper.count(BacktrackingStepper.Action.BACKTRACK),
                        stepper.count(BacktrackingStepper.Action.FOUND)),
                IntStream.range(0, stepper.depth()).mapToObj(this::frame).toList(),
                flags(),
                candidates());
    }

    Watching.Step step(BacktrackingStepper.Action action, Square square, Message why, Optional<Conflict> attack) {
        return new Watching.Step(stepper.steps(), action, square, stepper.depth(), why, attack);
    }
}
