package dev.boardwalk.application.trace;

import dev.boardwalk.application.port.in.TraceSearch;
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
abstract sealed class Watch implements TraceSearch.Search permits QueensWatch, KnightWatch {
    final BacktrackingStepper stepper;
    private final SearchTree tree;

    Watch(SearchTree tree) {
        this.tree = tree;
        stepper = new BacktrackingStepper(tree);
    }

    abstract Square pieceAt(int depth);

    abstract TraceSearch.Frame frame(int depth);

    abstract TraceSearch.Step describe(BacktrackingStepper.Action action, Square square);

    Optional<QueensTree.Flags> flags() {
        return Optional.empty();
    }

    List<TraceSearch.Candidate> candidates() {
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
    public Optional<TraceSearch.Step> last() {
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
    public TraceSearch.Scene scene() {
        return new TraceSearch.Scene(
                last(),
                isFinished(),
                new TraceSearch.Counters(
                        stepper.count(BacktrackingStepper.Action.PLACE),
                        stepper.count(BacktrackingStepper.Action.REJECT),
                        stepper.count(BacktrackingStepper.Action.BACKTRACK),
                        stepper.count(BacktrackingStepper.Action.FOUND)),
                IntStream.range(0, stepper.depth()).mapToObj(this::frame).toList(),
                flags(),
                candidates());
    }

    TraceSearch.Step step(BacktrackingStepper.Action action, Square square, Message why, Optional<Conflict> attack) {
        return new TraceSearch.Step(stepper.steps(), action, square, stepper.depth(), why, attack);
    }
}
