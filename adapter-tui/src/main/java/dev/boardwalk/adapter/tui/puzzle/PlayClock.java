package dev.boardwalk.adapter.tui.puzzle;

import java.time.Duration;
import java.util.function.LongSupplier;

/** Measures how long a screen has been in front of the player, from the calls that it gets while it is. */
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
