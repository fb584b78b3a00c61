package dev.boardwalk.application.solve;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.input.Limit;
import dev.boardwalk.application.port.in.Solving;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.domain.queens.Backtracking;
import jakarta.inject.Inject;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;

/** Lists solutions of N-Queens. */
public final class QueensSolver implements Solving {
    private final Ticker ticker;
    private final Deadlines deadlines;
    private final Logger log;

    @Inject
    public QueensSolver(Ticker ticker, Deadlines deadlines, ILoggerFactory logs) {
        this.ticker = ticker;
        this.deadlines = deadlines;
        this.log = logs.getLogger(QueensSolver.class.getName());
    }

    @Override
    public Listed list(ListRequest request, Listener listener) {
        Limit.QUEENS_LIST.check(request.problem().size());
        Listing listing = new Listing(request, listener, ticker, deadlines.after(request.timeout()));
        Backtracking search = new Backtracking(request.problem(), listing);
        search.search(listing::accept);
        log.debug("Tried {} squares and placed {} queens", search.squaresTried(), search.queensPlaced());
        return listing.result();
    }
}
