package dev.boardwalk.domain.queens.count;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Limits the memory in which the {@link Quadrant}s of an N-Queens count keep their tables. A table lists the ways to
 * put queens on some columns of a quarter of the board. Once the memory is used up, a table that was not kept is built
 * again whenever it is needed. Threads may share a budget.
 */
final class TableBudget {
    private final AtomicLong bytesLeft;

    TableBudget(long bytes) {
        bytesLeft = new AtomicLong(bytes);
    }

    /**
     * An upper estimate of the bytes that all the tables of a board take. They grow nearly threefold with each further
     * queen.
     */
    static long forAllTables(int size) {
        return (long) ((32 << 20) * Math.pow(3, size - 18));
    }

    boolean tryReserve(long bytes) {
        return bytesLeft.get() >= bytes && bytesLeft.addAndGet(-bytes) >= 0;
    }
}
