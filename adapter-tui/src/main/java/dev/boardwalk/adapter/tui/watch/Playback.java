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
 * Plays a search like a video: it can be paused, stepped, or run at a chosen speed. The steps are taken off the UI
 * thread in slices, one at a time. A slice is short, so that the next key takes effect at once.
 *
 * @param <S> a snapshot of the search, which is safe to draw while the search goes on
 */
final class Playback<S> {
    private static final long[] STEPS_PER_SECOND = {1, 2, 4, 8, 20, 60, 250, 2_000, 50_000, 1_000_000, Long.MAX_VALUE};
    private static final long SLICE_NANOS = 25_000_000;
    private static final long STEPS_BETWEEN_CHECKS = 2048;
    private static final double NANOS_PER_SECOND = 1e9;

    private final ScreenHost host;
    private final Supplier<S> snapshot;
    private final Queue<Runnable> queued = new ArrayDeque<>();
    private Optional<StepRunner> runner = Optional.empty();
    private boolean fullSpeed;
    private boolean busy;
    private int speedIndex;
    /** The time, by {@link System#nanoTime}, up to which the steps that were due have been handed out. */
    private long playedUntil;

    private S shown;

    /** Advances the search while it is being played. */
    @FunctionalInterface
    interface StepRunner {
        /** Takes up to that many steps, and returns whether playing should stop. */
        boolean run(long steps);
    }

    private record Slice<S>(S snapshot, boolean ended) {}

    Playback(ScreenHost host, Supplier<S> snapshot, int speedIndex) {
        this.host = host;
        this.snapshot = snapshot;
        this.speedIndex = speedIndex;
        shown = snapshot.get();
    }

    /** Returns a paused playback of another search, at the same speed. */
    Playback<S> forSearch(Supplier<S> otherSnapshot) {
        return new Playback<>(host, otherSnapshot, speedIndex);
    }

    S shown() {
        return shown;
    }

    boolean isPlaying() {
        return runner.isPresent();
    }

    /** Starts playing at the chosen speed, or at full speed to skip ahead. */
    void play(StepRunner next, boolean atFullSpeed) {
        runner = Optional.of(next);
        fullSpeed = atFullSpeed;
        playedUntil = System.nanoTime() - (long) (NANOS_PER_SECOND / STEPS_PER_SECOND[speedIndex]);
    }

    void pause() {
        runner = Optional.empty();
    }

    /** Pauses, and queues one brief change to the search, such as a single step. */
    void pauseAndRun(Runnable change) {
        pause();
        queued.add(change);
    }

    /** Changes the speed if the key is +, - or an up or down arrow, and returns whether it was. */
    boolean changeSpeed(KeyStroke key) {
        int change = Keys.is(key, '+') || Keys.is(key, '=')
                ? 1
                : Keys.is(key, '-') ? -1 : -Keys.motion(key).map(Square::row).orElse(0);
        speedIndex = Math.max(0, Math.min(STEPS_PER_SECOND.length - 1, speedIndex + change));
        playedUntil = change == 0 ? playedUntil : System.nanoTime();
        return change != 0;
    }

    Message status() {
        Message speedText = (isPlaying() && fullSpeed) || speedIndex == STEPS_PER_SECOND.length - 1
                ? Message.of("playback.flat-out")
                : Message.of("playback.speed", STEPS_PER_SECOND[speedIndex]);
        return Message.of(isPlaying() ? "playback.playing" : "playback.paused", speedText);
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
        } else if (runner.isPresent()) {
            StepRunner running = runner.get();
            long steps = stepsDue();
            if (steps > 0) {
                start(() -> runSlice(running, steps));
            }
        }
    }

    private long stepsDue() {
        if (fullSpeed || speedIndex == STEPS_PER_SECOND.length - 1) {
            return Long.MAX_VALUE;
        }
        long now = System.nanoTime();
        // After a suspension or a slow stretch, at most about a second's steps are caught up.
        playedUntil = Math.max(playedUntil, now - (long) NANOS_PER_SECOND - SLICE_NANOS);
        long steps = (long) ((now - playedUntil) / NANOS_PER_SECOND * STEPS_PER_SECOND[speedIndex]);
        playedUntil += (long) (steps * NANOS_PER_SECOND / STEPS_PER_SECOND[speedIndex]);
        return steps;
    }

    private static boolean runSlice(StepRunner runner, long steps) {
        long start = System.nanoTime();
        for (long left = steps; left > 0 && System.nanoTime() - start < SLICE_NANOS; left -= STEPS_BETWEEN_CHECKS) {
            if (runner.run(Math.min(left, STEPS_BETWEEN_CHECKS))) {
                return true;
            }
        }
        return false;
    }

    private void start(BooleanSupplier work) {
        busy = true;
        Optional<StepRunner> started = runner;
        host.start(
                () -> {
                    boolean ended = work.getAsBoolean();
                    return new Slice<>(snapshot.get(), ended);
                },
                slice -> {
                    busy = false;
                    shown = slice.snapshot();
                    if (slice.ended() && runner.equals(started)) {
                        pause();
                    }
                });
    }
}
