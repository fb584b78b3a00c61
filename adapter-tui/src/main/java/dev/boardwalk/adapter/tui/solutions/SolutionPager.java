package dev.boardwalk.adapter.tui.solutions;

import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.application.model.list.ListRange;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Supplies N-Queens solutions by number to the screen that pages through them. There can be too many to hold, so it
 * fetches a batch around the one on show in the background. It also counts the total in the background.
 */
public final class SolutionPager {
    private static final int PREFETCH_MARGIN = 60;
    private static final int BATCH_SIZE = 400;
    private static final long UNKNOWN = -1;
    /** Counting a larger board would keep every core busy for minutes, without the user having asked for it. */
    private static final int MAX_COUNTED_SIZE = 18;

    private final ScreenHost host;
    private final SolveQueens solveQueens;
    private final int size;
    private final boolean distinct;
    private final ScreenHost.Job countJob;
    private final AtomicLong total = new AtomicLong(UNKNOWN);
    private ScreenHost.Job fetchJob = ScreenHost.Job.NONE;
    private Map<Long, Placement> fetched = Map.of();
    private long offset = -BATCH_SIZE;

    public SolutionPager(
            ScreenHost host, SolveQueens solveQueens, CountSolutions countSolutions, int size, boolean distinct) {
        this.distinct = distinct;
        this.host = host;
        this.solveQueens = solveQueens;
        this.size = size;
        CountSolutions.QueensRequest request = CountSolutions.QueensRequest.of(QueensProblem.empty(size), distinct);
        countJob = size > MAX_COUNTED_SIZE
                ? ScreenHost.Job.NONE
                : host.start(
                        () -> countSolutions.countQueens(request, (board, count) -> total.set(count.longValueExact())),
                        finished -> {});
    }

    OptionalLong total() {
        return total.get() == UNKNOWN ? OptionalLong.empty() : OptionalLong.of(total.get());
    }

    Optional<Placement> get(long number) {
        return Optional.ofNullable(fetched.get(number));
    }

    /** Starts a new fetch, unless this solution and its neighbours have been fetched or are being fetched. */
    void prefetchAround(long number) {
        if (offset <= Math.max(0, number - PREFETCH_MARGIN) && number + PREFETCH_MARGIN <= offset + BATCH_SIZE) {
            return;
        }
        fetchJob.cancel();
        offset = Math.max(0, number - BATCH_SIZE / 2);
        Map<Long, Placement> batch = new ConcurrentHashMap<>(fetched);
        batch.keySet().removeIf(old -> old <= offset || old > offset + BATCH_SIZE);
        fetched = batch;
        SolveQueens.ListRequest request = new SolveQueens.ListRequest(
                QueensProblem.empty(size), distinct, new ListRange(offset, BATCH_SIZE), Optional.empty());
        fetchJob = host.start(
                () -> solveQueens.list(request, (place, solution) -> {
                    batch.put(place, solution.placement());
                    host.repaint();
                }),
                listed -> {
                    if (!listed.gaveUp() && listed.found() < request.range().offset() + BATCH_SIZE) {
                        total.set(listed.found());
                    }
                });
    }

    void stop() {
        countJob.cancel();
        fetchJob.cancel();
    }
}
