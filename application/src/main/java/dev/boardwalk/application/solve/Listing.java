package dev.boardwalk.application.solve;

import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.SolutionFamily;
import dev.boardwalk.domain.queens.count.SkippingListing;
import dev.boardwalk.domain.queens.solve.RemainingBoard;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Passes a search's N-Queens solutions on to the caller who asked for a list. It numbers them, skips those before the
 * offset and stops the search at the limit. For a distinct list, it keeps only the first solution of each family of
 * rotations and mirror images.
 */
final class Listing implements SkippingListing.Listener {
    private final SolveQueens.ListRequest request;
    private final SolveQueens.Listener listener;
    private final Ticker ticker;
    private long found;
    private long foundAtLastReport;
    private long lastFoundNanos;
    private boolean wantsMore = true;

    Listing(SolveQueens.ListRequest request, SolveQueens.Listener listener, Ticker ticker) {
        this.request = request;
        this.listener = listener;
        this.ticker = ticker;
        lastFoundNanos = ticker.nanos();
    }

    @Override
    public boolean found(Placement placement) {
        OptionalInt family = request.distinct() ? SolutionFamily.sizeIfFirstMember(placement) : OptionalInt.empty();
        if (request.distinct() && family.isEmpty()) {
            // A family's first member never has its top queen in the right half, so the search can stop on reaching it.
            wantsMore = 2 * placement.column(0) < placement.size();
            return wantsMore;
        }
        found++;
        if (found > request.offset()) {
            listener.found(new SolveQueens.Solution(found, placement, family));
        }
        wantsMore = found - request.offset() < request.limit();
        return wantsMore;
    }

    /** A count does not tell which solutions are the first of their families, so a distinct list skips none. */
    @Override
    public long leftToSkip() {
        return request.distinct() ? 0 : Math.max(0, request.offset() - found);
    }

    @Override
    public void skipped(long solutions) {
        found += solutions;
    }

    @Override
    public void searching() {
        long now = ticker.nanos();
        if (found > foundAtLastReport) {
            foundAtLastReport = found;
            lastFoundNanos = now;
        }
        listener.searching(Duration.ofNanos(now - lastFoundNanos));
    }

    /** Says how the listing ended. If the search stopped early although more was wanted, it ran out of time. */
    SolveQueens.ListResult result(boolean searchRanToItsEnd) {
        boolean gaveUp = !searchRanToItsEnd && wantsMore;
        Optional<NoSolution> obstacle = found > 0 || gaveUp
                ? Optional.empty()
                : Optional.of(
                        new RemainingBoard(request.problem()).simpleObstacle().orElse(new NoSolution.Exhausted()));
        return new SolveQueens.ListResult(found, gaveUp, obstacle);
    }
}
