package dev.boardwalk.application.solve;

import dev.boardwalk.application.port.in.Solving;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.SolutionFamily;
import dev.boardwalk.domain.queens.solve.RemainingBoard;
import dev.boardwalk.domain.search.Budget;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/** One listing under way: numbers the solutions, applies the offset and the limit, and watches the time. */
final class Listing implements Budget {
    private final Solving.ListRequest request;
    private final Solving.Listener listener;
    private final Ticker ticker;
    private final Budget deadline;
    private long found;
    private long foundAtLastCheck;
    private long fruitlessSince;
    private boolean gaveUp;

    Listing(Solving.ListRequest request, Solving.Listener listener, Ticker ticker, Budget deadline) {
        this.request = request;
        this.listener = listener;
        this.ticker = ticker;
        this.deadline = deadline;
        fruitlessSince = ticker.nanos();
    }

    /** Takes the next solution, and says whether more are wanted. */
    boolean accept(Placement placement) {
        OptionalInt family = request.distinct() ? SolutionFamily.sizeIfFirst(placement) : OptionalInt.empty();
        if (request.distinct() && family.isEmpty()) {
            // A family's first member starts in the left half, so past it there is nothing more to find.
            return 2 * placement.column(0) < placement.size();
        }
        found++;
        if (found > request.offset()) {
            listener.found(new Solving.Solution(found, placement, family));
        }
        return found - request.offset() < request.limit();
    }

    @Override
    public boolean isSpent() {
        long now = ticker.nanos();
        if (found > foundAtLastCheck) {
            foundAtLastCheck = found;
            fruitlessSince = now;
        }
        listener.searching(Duration.ofNanos(now - fruitlessSince));
        gaveUp = deadline.isSpent();
        return gaveUp;
    }

    Solving.Listed result() {
        Optional<NoSolution> obstacle = found > 0 || gaveUp
                ? Optional.empty()
                : Optional.of(
                        new RemainingBoard(request.problem()).simpleObstacle().orElse(new NoSolution.Exhausted()));
        return new Solving.Listed(found, gaveUp, obstacle);
    }
}
