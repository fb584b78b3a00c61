package dev.boardwalk.domain.knight.count;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * Keeps the arrays of {@link StatePage}s that have been used up, so that other pages can be unpacked into them. A count
 * of tours would otherwise make gigabytes of garbage a second, and spend a fifth of its time collecting it. Threads may
 * share the spare pages.
 */
final class SparePages {
    private final int pageSize;
    private long bytesLeft;

    /** Entry i holds pages that have room for 2^i words. */
    private final List<Deque<StatePage>> bySize = Stream.<Deque<StatePage>>generate(ArrayDeque::new)
            .limit(Integer.SIZE)
            .toList();

    private final long mostBytes;

    SparePages(int pageSize, long mostBytes) {
        this.pageSize = pageSize;
        this.mostBytes = mostBytes;
        bytesLeft = mostBytes;
    }

    /** Returns a page with room for this many words. What its arrays hold is left over from an earlier use. */
    StatePage take(int words) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(words - 1);
        if ((long) Long.BYTES << bits > mostBytes / 4) {
            // So large a page is rarely used again, and rounding it up would waste much.
            return new StatePage(new int[pageSize + 1], new long[words]);
        }
        synchronized (this) {
            StatePage spare = bySize.get(bits).poll();
            if (spare != null) {
                bytesLeft += bytesOf(spare);
                return spare;
            }
        }
        return new StatePage(new int[pageSize + 1], new long[1 << bits]);
    }

    synchronized void giveBack(StatePage page) {
        if (Integer.bitCount(page.states().length) == 1 && bytesOf(page) <= bytesLeft) {
            bytesLeft -= bytesOf(page);
            bySize.get(Integer.numberOfTrailingZeros(page.states().length)).push(page);
        }
    }

    private static long bytesOf(StatePage page) {
        return (long) Integer.BYTES * page.starts().length + (long) Long.BYTES * page.states().length;
    }
}
