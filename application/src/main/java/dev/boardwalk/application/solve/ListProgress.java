package dev.boardwalk.application.solve;

import dev.boardwalk.application.model.list.ListListener;
import dev.boardwalk.application.model.list.ListRange;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.domain.search.Budget;
import java.time.Duration;

/**
 * Numbers the solutions or tours that a search finds, and passes on those in the wanted range.
 *
 * <p>It is also the search's {@link Budget}, which the search asks whether its time is up. A search asks regularly even
 * while it finds nothing, so that is when the listener is told that it still runs.
 */
final class ListProgress<T> implements Budget {
    private final ListRange range;
    private final ListListener<T> listener;
    private final Budget deadline;
    private final Ticker ticker;
    private long found;
    private boolean hasNewItem;
    private long lastItemNanos;

    ListProgress(ListRange range, ListListener<T> listener, Budget deadline, Ticker ticker) {
        this.range = range;
        this.listener = listener;
        this.deadline = deadline;
        this.ticker = ticker;
        lastItemNanos = ticker.nanos();
    }

    /** Takes the next item, and returns whether more are wanted. */
    boolean add(T item) {
        if (++found > range.offset()) {
            listener.found(found, item);
            hasNewItem = true;
        }
        return found - range.offset() < range.limit();
    }

    long leftToSkip() {
        return Math.max(0, range.offset() - found);
    }

    void skip(long items) {
        found += items;
    }

    long found() {
        return found;
    }

    @Override
    public boolean isSpent() {
        // Millions of items can come in a second, so the clock is read here and not for each of them.
        long now = ticker.nanos();
        if (hasNewItem) {
            hasNewItem = false;
            lastItemNanos = now;
        }
        listener.searching(Duration.ofNanos(now - lastItemNanos));
        return deadline.isSpent();
    }
}
