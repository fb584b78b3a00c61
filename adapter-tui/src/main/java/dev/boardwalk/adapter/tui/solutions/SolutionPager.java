package dev.boardwalk.adapter.tui.solutions;

import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.in.SolveQueens;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Fetches the solutions around the one on show, and their total, off the UI thread. */
final class SolutionPager {
    private static final int MARGIN = 60;
    private static final int BATCH = 400;
    private static final long UNKNOWN = -1;
    /** Larger boards would keep every core busy for minutes, unasked. */
    private static final int LARGEST_COUNTED = 18;

    private final ScreenHost host;
    private final SolveQueens solving;
    private final int size;
    private final boolean distinct;
    private final ScreenHost.Job counting;
    private final AtomicLong total = new AtomicLong(UNKNOWN);
    private ScreenHost.Job fetching = ScreenHost.Job.NONE;
    private Map<Long, Placement> fetched = Map.of();
    private long offset = -BATCH;

    SolutionPager(ScreenHost host, SolveQueens solving, CountSolutions counter, int size, boolean distinct) {
        this.distinct = distinct;
        this.host = host;
        this.solving = solving;
        this.size = size;
        CountSolutions.QueensRequest request = CountSolutions.QueensRequest.of(QueensProblem.empty(size), distinct);
        counting = size > LARGEST_COUNTED
                ? ScreenHost.Job.NONE
                : host.start(
                        () -> counter.countQueens(request, (board, count) -> total.set(count.longValueExact())),
                        finished -> {});
    }

    OptionalLong total() {
        return total.get() == UNKNOWN ? OptionalLong.empty() : OptionalLong.of(total.get());
    }

    Optional<Placement> get(long number) {
        return Optional.ofNullable(fetched.get(number));
    }

    /** Makes sure that this solution and its neighbours are here or on their way. */
    void want(long number) {
        if (offset <= Math.max(0, number - MARGIN) && number + MARGIN <= offset + BATCH) {
            return;
        }
        fetching.cancel();
        offset = Math.max(0, number - BATCH / 2);
        Map<Long, Placement> batch = new ConcurrentHashMap<>(fetched);
        batch.keySet().removeIf(old -> old <= offset || old > offset + BATCH);
        fetched = batch;
        SolveQueens.ListRequest request =
                new SolveQueens.ListRequest(QueensProblem.empty(size), distinct, offset, BATCH, Optional.empty());
        fetching = host.start(
                () -> solving.list(request, solution -> {
                    batch.put(solution.number(), solution.placement());
                    host.repaint();
                }),
                listed -> {
                    if (!listed.gaveUp() && listed.found() < request.offset() + BATCH) {
                        total.set(listed.found());
                    }
                });
    }

    void stop() {
        counting.cancel();
        fetching.cancel();
    }
}
