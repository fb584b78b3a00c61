package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A reason why a path is not the knight's tour that was asked for, and the check that finds it. Steps count from 0. */
public sealed interface TourFault {
    int MISSED_SHOWN = 8;

    record OffBoard(int step, Square square) implements TourFault {}

    record OnBlocked(int step, Square square) implements TourFault {}

    /** Two squares in a row are not a knight's move apart. The step is the one that lands on {@code to}. */
    record IllegalJump(int step, Square from, Square to) implements TourFault {}

    record Repeated(int step, int firstStep, Square square) implements TourFault {}

    /** How many squares were never visited, and the first few of them. */
    record Missed(long count, List<Square> first) implements TourFault {}

    /** The path is a tour, but from another square. */
    record WrongStart(Square start, Square wanted) implements TourFault {}

    /** The path is a tour, but not a closed one. */
    record NotClosed(Square end, Square start) implements TourFault {}

    /**
     * Returns the path's first fault, or nothing if it is the tour that was asked for. The path must not be empty, and
     * may repeat its start as its last square. The check takes linear time.
     */
    static Optional<TourFault> find(TourProblem problem, Iterable<Square> path) {
        Dimensions board = problem.dimensions();
        BitSet taken = new BitSet();
        problem.board().holes().forEach(square -> taken.set(board.indexOf(square)));
        Square start = path.iterator().next();
        Square last = start;
        int step = 0;
        for (Iterator<Square> squares = path.iterator(); squares.hasNext(); step++) {
            Square square = squares.next();
            if (step > 0 && !Jumps.areOneMoveApart(last, square)) {
                return Optional.of(new IllegalJump(step, last, square));
            }
            if (!board.contains(square)) {
                return Optional.of(new OffBoard(step, square));
            }
            if (taken.get(board.indexOf(square))) {
                if (square.equals(start) && step == problem.squaresToVisit() && !squares.hasNext()) {
                    break;
                }
                return Optional.of(
                        problem.board().isHole(square)
                                ? new OnBlocked(step, square)
                                : new Repeated(step, firstVisit(path, square), square));
            }
            taken.set(board.indexOf(square));
            last = square;
        }
        if (step < problem.squaresToVisit()) {
            return Optional.of(new Missed(
                    problem.squaresToVisit() - step,
                    IntStream.iterate(
                                    taken.nextClearBit(0),
                                    index -> index < board.area(),
                                    index -> taken.nextClearBit(index + 1))
                            .limit(MISSED_SHOWN)
                            .mapToObj(board::squareAt)
                            .toList()));
        }
        if (!problem.start().orElse(start).equals(start)) {
            return Optional.of(new WrongStart(start, problem.start().get()));
        }
        return problem.closed() && (step <= 2 || !Jumps.areOneMoveApart(last, start))
                ? Optional.of(new NotClosed(last, start))
                : Optional.empty();
    }

    private static int firstVisit(Iterable<Square> path, Square square) {
        int step = 0;
        for (Iterator<Square> squares = path.iterator(); !squares.next().equals(square); ) {
            step++;
        }
        return step;
    }
}
