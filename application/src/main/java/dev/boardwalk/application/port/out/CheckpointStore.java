package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.count.CheckpointSubject;
import dev.boardwalk.application.model.count.Tally;
import java.io.IOException;

/** Stores the progress of long counts, so that an interrupted count can be resumed. */
public interface CheckpointStore {
    /**
     * Opens the checkpoint with this name, or creates it. A checkpoint that is damaged, belongs to another count or is
     * in use is refused with a {@link BadInputException}, and left as it is.
     */
    Checkpoint open(String name, CheckpointSubject subject);

    /** A checkpoint that nobody else can write to until it is closed. */
    interface Checkpoint extends AutoCloseable {
        /** The tally that the checkpoint held when it was opened. */
        Tally saved();

        /** Replaces the stored tally. If that fails, the previous tally stays intact. */
        void save(Tally tally) throws IOException;

        @Override
        void close();
    }
}
