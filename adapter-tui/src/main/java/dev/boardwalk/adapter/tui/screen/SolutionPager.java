package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.input.Limit;
import dev.boardwalk.application.port.in.Solving;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;

/** Fetches the solutions around the one on show, and their total, off the UI thread. */
final class SolutionPager {
    private static final int MARGIN = 60;
    private static final int BATCH = 400;
    private static final Duration COUNTING_TIME = Duration.ofSeconds(20);

    private final Context context;
    private final int size;
    private final Host.Job counting;
    private Host.Job fetching = Host.Job.NONE;
    private Map<Long, Placement> fetched = Map.of();
    private long offset = -BATCH;
    private OptionalLong total = OptionalLong.empty();

    SolutionPager(Context context, int size) {
        this.context = context;
        this.size = size;
        counting = size > Limit.QUEENS_COUNT.max()
                ? Host.Job.NONE
                : context.host()
                        .start(
                                () -> context.useCases().counting().countQueens(size, Optional.of(COUNTING_TIME)),
                                count -> count.ifPresent(known -> total = OptionalLong.of(known.longValueExact())));
    }

    OptionalLong total() {
        return total;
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
        Solving.ListRequest request =
                new Solving.ListRequest(QueensProblem.empty(size), offset, BATCH, Optional.empty());
        fetching = context.host()
                .start(
                        () -> context.useCases().solving().list(request, solution -> {
                            batch.put(solution.number(), solution.placement());
                            context.host().repaint();
                        }),
                        listed -> {
                            if (!listed.gaveUp() && listed.found() < request.offset() + BATCH) {
                                total = OptionalLong.of(listed.found());
                            }
                        });
    }

    void stop() {
        counting.cancel();
        fetching.cancel();
    }
}
