package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.count.CheckpointSubject;
import dev.boardwalk.application.model.count.Tally;
import java.io.IOException;

/** Keeps long counts' progress. */
public interface CheckpointStore {
    /**
     * Opens a checkpoint for one count, or starts it. One that is damaged, belongs to another count or is in use is
     * refused with a {@link BadInputException}, and left as it is.
     */
    Checkpoint open(String name, CheckpointSubject subject);

    /** A checkpoint that nobody else can write to until it is closed. */
    interface Checkpoint extends AutoCloseable {
        /** What it held when it was opened. */
        Tally saved();

        /** Replaces the tally. If that fails, the one before stays whole. */
        void save(Tally tally) throws IOException;

        @Override
        void close();
    }
}
