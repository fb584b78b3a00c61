package dev.boardwalk.application.trace;

import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.KnightTree;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.search.BacktrackingStepper;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The knight's stack search, with a sentence for each step. */
final class KnightWatch extends Watch {
    private final KnightTree tree;

    KnightWatch(KnightTree tree) {
        super(tree);
        this.tree = tree;
    }

    /** Returns whether the search has its first tour, or has ended without. */
    boolean pushUntilATour(long pushes) {
        long goal = stepper.count(BacktrackingStepper.Action.PLACE) + pushes;
        while (stepper.count(BacktrackingStepper.Action.FOUND) == 0 && !stepper.isFinished()) {
            if (stepper.count(BacktrackingStepper.Action.PLACE) == goal && !tree.isSolution()) {
                return false;
            }
            stepper.forward();
        }
        return true;
    }

    @Override
    Square pieceAt(int depth) {
        return tree.squareOf(depth);
    }

    @Override
    TraceSearch.Frame frame(int depth) {
        boolean last = depth + 1 == tree.height();
        return new TraceSearch.Frame(
                pieceAt(depth), last ? 0 : stepper.tried(depth + 1), last ? 0 : tree.choicesFrom(depth));
    }

    @Override
    List<TraceSearch.Candidate> candidates() {
        int depth = stepper.depth();
        return IntStream.range(0, depth == 0 || tree.isSolution() ? 0 : tree.choices())
                .mapToObj(choice -> new TraceSearch.Candidate(
                        tree.square(choice),
                        tree.order() == MoveOrder.PLAIN
                                ? OptionalInt.empty()
                                : OptionalInt.of(tree.weight(tree.square(choice))),
                        !tree.allows(choice),
                        choice < stepper.tried(depth)))
                .toList();
    }

    @Override
    TraceSearch.Step describe(BacktrackingStepper.Action action, Square square) {
        Message why = switch (action) {
            case PLACE -> pushed(square);
            case REJECT -> Message.of("step.knight.visited", square);
            case BACKTRACK ->
                Message.of(
                        stepper.depth() + 1 == tree.height() ? "step.knight.next-tour" : "step.knight.moves-exhausted",
                        square);
            case FOUND -> Message.of("step.knight.tour", stepper.count(BacktrackingStepper.Action.PLACE));
        };
        return step(action, square, why, Optional.empty());
    }

    private Message pushed(Square square) {
        if (stepper.depth() == 1) {
            return Message.of("step.knight.start", square);
        }
        return tree.order() == MoveOrder.PLAIN
                ? Message.of("step.knight.next-direction", square)
                : Message.of("step.knight.lightest", square, tree.weight(square));
    }
}
