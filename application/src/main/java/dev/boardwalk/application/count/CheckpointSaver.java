package dev.boardwalk.application.count;

import dev.boardwalk.application.model.count.Tally;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.port.out.CheckpointStore;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.application.text.Message;
import java.io.IOException;
import java.time.Duration;

/**
 * Saves a running count's progress to its checkpoint twice a second. If saving fails, the user is warned once, the
 * count goes on, and saving is tried again each time.
 *
 * <p>A checkpoint lets an interrupted count of queens resume. It holds a {@link Tally}: which units of the work are
 * done, and their sum.
 */
final class CheckpointSaver {
    private static final long INTERVAL_NANOS = Duration.ofMillis(500).toNanos();

    private final CheckpointStore.Checkpoint checkpoint;
    private final Ticker ticker;
    private final CountSolutions.Listener listener;
    private long savedUnits;
    private long lastAttemptNanos;
    private boolean failing;

    CheckpointSaver(CheckpointStore.Checkpoint checkpoint, Ticker ticker, CountSolutions.Listener listener) {
        this.checkpoint = checkpoint;
        this.ticker = ticker;
        this.listener = listener;
        savedUnits = checkpoint.saved().unitsDone();
        lastAttemptNanos = ticker.nanos();
    }

    void saveIfDue(Tally tally) {
        if (ticker.nanos() - lastAttemptNanos >= INTERVAL_NANOS) {
            save(tally);
        }
    }

    void save(Tally tally) {
        if (tally.unitsDone() == savedUnits) {
            return;
        }
        lastAttemptNanos = ticker.nanos();
        try {
            checkpoint.save(tally);
            savedUnits = tally.unitsDone();
            if (failing) {
                listener.warned(Message.of("count.saving-again"));
            }
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                listener.warned(Message.of("count.not-saved", String.valueOf(e.getMessage())));
            }
            failing = true;
        }
    }
}
