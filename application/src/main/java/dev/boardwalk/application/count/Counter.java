package dev.boardwalk.application.count;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.input.Limit;
import dev.boardwalk.application.port.in.Counting;
import dev.boardwalk.domain.queens.Backtracking;
import dev.boardwalk.domain.queens.QueensProblem;
import jakarta.inject.Inject;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** Counts solutions by listing them. */
public final class Counter implements Counting {
    private final Deadlines deadlines;

    @Inject
    public Counter(Deadlines deadlines) {
        this.deadlines = deadlines;
    }

    @Override
    public Optional<BigInteger> countQueens(int size, Optional<Duration> timeout) {
        AtomicLong count = new AtomicLong();
        boolean finished = new Backtracking(
                        QueensProblem.empty(Limit.QUEENS_COUNT.check(size)), deadlines.after(timeout))
                .search(solution -> count.incrementAndGet() > 0);
        return finished ? Optional.of(BigInteger.valueOf(count.get())) : Optional.empty();
    }
}
