package dev.boardwalk.domain.queens.count;

import java.util.concurrent.atomic.AtomicLong;

/** The memory in which quadrants may keep their tables. When it is used up, they build them anew for each unit. */
final class TableBudget {
    private final AtomicLong bytesLeft;

    TableBudget(long bytes) {
        bytesLeft = new AtomicLong(bytes);
    }

    /** An upper estimate of what all the tables of a board take: they grow nearly threefold with each queen. */
    static long forAllTables(int size) {
        return (long) ((32 << 20) * Math.pow(3, size - 18));
    }

    boolean tryReserve(long bytes) {
        return bytesLeft.get() >= bytes && bytesLeft.addAndGet(-bytes) >= 0;
    }
}
