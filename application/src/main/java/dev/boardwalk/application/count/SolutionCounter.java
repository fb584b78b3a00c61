package dev.boardwalk.application.count;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.count.CountJob;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalLong;

/** Checks a request to count against the limits before any work starts, and hands it to the puzzle's counter. */
public final class SolutionCounter implements CountSolutions {
    private final QueensCounter queens;
    private final TourCounter tours;
    private final Deadlines deadlines;

    @Inject
    public SolutionCounter(QueensCounter queens, TourCounter tours, Deadlines deadlines) {
        this.queens = queens;
        this.tours = tours;
        this.deadlines = deadlines;
    }

    @Override
    public boolean countQueens(QueensRequest request, Listener listener) {
        for (QueensProblem board : request.boards()) {
            (board.isEmpty() ? Limit.QUEENS_COUNT : Limit.CONSTRAINED_COUNT).check(board.size());
        }
        request.resources().threads().ifPresent(Limit.THREADS::check);
        Budget budget = deadlines.after(request.timeout());
        for (QueensProblem board : request.boards()) {
            OptionalLong count = queens.count(new CountJob(board, request.distinct()), request, listener, budget);
            if (count.isEmpty()) {
                return false;
            }
            listener.counted(board.dimensions(), BigInteger.valueOf(count.getAsLong()));
        }
        return true;
    }

    @Override
    public boolean countTours(ToursRequest request, Listener listener) {
        request.threads().ifPresent(Limit.THREADS::check);
        Optional<BigInteger> count = tours.count(request, listener, deadlines.after(request.timeout()));
        count.ifPresent(found -> listener.counted(request.board().dimensions(), found));
        return count.isPresent();
    }
}
