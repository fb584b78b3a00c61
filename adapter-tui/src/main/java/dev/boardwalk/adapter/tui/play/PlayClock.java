package dev.boardwalk.adapter.tui.play;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Measures the playing time of a timed puzzle. Its screen calls {@link #tick} many times a second while it is in front
 * of the player, and adds up the results.
 */
final class PlayClock {
    /** After a longer silence the program was suspended or the machine asleep, and that time does not count. */
    private static final Duration LONGEST_GAP = Duration.ofSeconds(1);

    private final LongSupplier nanos;
    private long lastTick;

    PlayClock(LongSupplier nanos) {
        this.nanos = nanos;
        lastTick = nanos.getAsLong();
    }

    /** Returns the time played since the last call. */
    Duration tick() {
        long now = nanos.getAsLong();
        Duration gap = Duration.ofNanos(now - lastTick);
        lastTick = now;
        return gap.compareTo(LONGEST_GAP) > 0 ? Duration.ZERO : gap;
    }
}
