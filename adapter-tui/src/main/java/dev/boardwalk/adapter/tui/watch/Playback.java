package dev.boardwalk.adapter.tui.watch;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Runs a search at a chosen speed. Work is done off the UI thread in slices, one at a time, and each is short enough
 * for the next key to be felt at once.
 *
 * @param <S> a picture of the search, safe to draw while it goes on
 */
final class Playback<S> {
    private static final long[] SPEEDS = {1, 2, 4, 8, 20, 60, 250, 2_000, 50_000, 1_000_000, Long.MAX_VALUE};
    private static final long SLICE_NANOS = 25_000_000;
    private static final long STEPS_BETWEEN_CHECKS = 2048;
    private static final double NANOS = 1e9;

    private final ScreenHost host;
    private final Supplier<S> picture;
    private final Queue<Runnable> queued = new ArrayDeque<>();
    private Optional<StepRunner> motor = Optional.empty();
    private boolean flatOut;
    private boolean busy;
    private int speed;
    private long paidUntil;
    private S shown;

    /** What playing does. */
    @FunctionalInterface
    interface StepRunner {
        /** Takes up to so many steps, and returns whether that is the end of playing. */
        boolean run(long steps);
    }

    private record Slice<S>(S picture, boolean ended) {}

    Playback(ScreenHost host, Supplier<S> picture, int speed) {
        this.host = host;
        this.picture = picture;
        this.speed = speed;
        shown = picture.get();
    }

    /** A paused playback of another search, at the same speed. */
    Playback<S> anew(Supplier<S> otherPicture) {
        return new Playback<>(host, otherPicture, speed);
    }

    S shown() {
        return shown;
    }

    boolean isPlaying() {
        return motor.isPresent();
    }

    /** Plays at the chosen speed or, to get somewhere, as fast as it can. */
    void play(StepRunner next, boolean asFastAsItCan) {
        motor = Optional.of(next);
        flatOut = asFastAsItCan;
        paidUntil = System.nanoTime() - (long) (NANOS / SPEEDS[speed]);
    }

    void pause() {
        motor = Optional.empty();
    }

    /** Pauses, and does one brief thing to the search. */
    void once(Runnable change) {
        pause();
        queued.add(change);
    }

    /** Returns whether the key was one for the speed. */
    boolean changeSpeed(KeyStroke key) {
        int change = Keys.is(key, '+') || Keys.is(key, '=')
                ? 1
                : Keys.is(key, '-') ? -1 : -Keys.motion(key).map(Square::row).orElse(0);
        speed = Math.max(0, Math.min(SPEEDS.length - 1, speed + change));
        paidUntil = change == 0 ? paidUntil : System.nanoTime();
        return change != 0;
    }

    Message status() {
        Message pace = (isPlaying() && flatOut) || speed == SPEEDS.length - 1
                ? Message.of("playback.flat-out")
                : Message.of("playback.speed", SPEEDS[speed]);
        return Message.of(isPlaying() ? "playback.playing" : "playback.paused", pace);
    }

    void tick() {
        if (busy) {
            return;
        }
        if (!queued.isEmpty()) {
            List<Runnable> changes = List.copyOf(queued);
            queued.clear();
            start(() -> {
                changes.forEach(Runnable::run);
                return false;
            });
        } else if (motor.isPresent()) {
            StepRunner running = motor.get();
            long steps = stepsDue();
            if (steps > 0) {
                start(() -> slice(running, steps));
            }
        }
    }

    private long stepsDue() {
        if (flatOut || speed == SPEEDS.length - 1) {
            return Long.MAX_VALUE;
        }
        long now = System.nanoTime();
        // Time spent suspended, or behind, is not made up for.
        paidUntil = Math.max(paidUntil, now - (long) NANOS - SLICE_NANOS);
        long steps = (long) ((now - paidUntil) / NANOS * SPEEDS[speed]);
        paidUntil += (long) (steps * NANOS / SPEEDS[speed]);
        return steps;
    }

    private static boolean slice(StepRunner motor, long steps) {
        long start = System.nanoTime();
        for (long left = steps; left > 0 && System.nanoTime() - start < SLICE_NANOS; left -= STEPS_BETWEEN_CHECKS) {
            if (motor.run(Math.min(left, STEPS_BETWEEN_CHECKS))) {
                return true;
            }
        }
        return false;
    }

    private void start(BooleanSupplier work) {
        busy = true;
        Optional<StepRunner> started = motor;
        host.start(
                () -> {
                    boolean ended = work.getAsBoolean();
                    return new Slice<>(picture.get(), ended);
                },
                slice -> {
                    busy = false;
                    shown = slice.picture();
                    if (slice.ended() && motor.equals(started)) {
                        pause();
                    }
                });
    }
}
