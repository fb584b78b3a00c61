package dev.boardwalk.application;

import dev.boardwalk.application.model.Deadline;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;

/** Turns a time limit into a {@link Budget}, which tells a search when to give up. The domain reads no clock itself. */
public final class Deadlines {
    private static final Duration DEFAULT_SEARCH_LIMIT = Duration.ofSeconds(60);

    private final Ticker ticker;

    @Inject
    public Deadlines(Ticker ticker) {
        this.ticker = ticker;
    }

    /** The budget of a search for one answer, which has a limit even if the user sets none. */
    public Budget forSearch(Optional<Duration> limit) {
        return after(Optional.of(limit.orElse(DEFAULT_SEARCH_LIMIT)));
    }

    public Deadline after(Optional<Duration> limit) {
        return new Deadline(ticker::nanos, limit);
    }
}
