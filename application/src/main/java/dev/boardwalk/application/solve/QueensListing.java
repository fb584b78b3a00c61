package dev.boardwalk.application.solve;

import dev.boardwalk.application.model.list.ListResult;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.SolutionFamily;
import dev.boardwalk.domain.queens.count.SkippingListing;
import dev.boardwalk.domain.queens.solve.RemainingBoard;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Passes a search's N-Queens solutions on to a list. For a distinct list, it keeps only the first solution of each
 * family of rotations and mirror images.
 *
 * <p>A search may <em>skip</em> the solutions before the wanted part of the list, by counting them without visiting
 * each.
 */
final class QueensListing implements SkippingListing.Listener {
    private final SolveQueens.ListRequest request;
    private final ListProgress<SolveQueens.Solution> progress;
    private boolean wantsMore = true;

    QueensListing(SolveQueens.ListRequest request, ListProgress<SolveQueens.Solution> progress) {
        this.request = request;
        this.progress = progress;
    }

    @Override
    public boolean found(Placement placement) {
        OptionalInt family = request.distinct() ? SolutionFamily.sizeIfFirstMember(placement) : OptionalInt.empty();
        if (request.distinct() && family.isEmpty()) {
            // A family's first member never has its top queen in the right half, so the search can stop on reaching it.
            wantsMore = 2 * placement.column(0) < placement.size();
        } else {
            wantsMore = progress.add(new SolveQueens.Solution(placement, family));
        }
        return wantsMore;
    }

    /** A count does not tell which solutions are the first of their families, so a distinct list skips none. */
    @Override
    public long leftToSkip() {
        return request.distinct() ? 0 : progress.leftToSkip();
    }

    @Override
    public void skipped(long solutions) {
        progress.skip(solutions);
    }

    /** Says how the listing ended. If the search stopped early although more was wanted, it ran out of time. */
    ListResult<NoSolution> result(boolean searchRanToItsEnd) {
        boolean gaveUp = !searchRanToItsEnd && wantsMore;
        Optional<NoSolution> obstacle = progress.found() > 0 || gaveUp
                ? Optional.empty()
                : Optional.of(
                        new RemainingBoard(request.problem()).simpleObstacle().orElse(new NoSolution.Exhausted()));
        return new ListResult<>(progress.found(), gaveUp, obstacle);
    }
}
