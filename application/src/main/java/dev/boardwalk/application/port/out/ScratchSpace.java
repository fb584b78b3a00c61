package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.count.LayerStore;

/**
 * Gives a count of knight's tours room outside the heap for its <em>layers</em>, each of which is all that the count
 * knows after one step. A count that was stopped can go on from the last layer that it stored.
 */
public interface ScratchSpace {
    /**
     * Opens the folder with this name, or creates it. A folder that is in use, or whose layer is damaged or belongs to
     * another count, is refused with a {@link BadInputException}, and left as it is.
     */
    Folder open(String name, TourProblem problem, String layoutName);

    /**
     * A folder that nobody else can count in until it is closed. Reading a damaged page throws a
     * {@link BadInputException}, and a failure of the disk a {@link MachineException}.
     */
    interface Folder extends LayerStore, AutoCloseable {
        /** The bytes that layers can take here, including those of the saved one. */
        long room();

        /** Removes the saved layer, which a finished count no longer needs. */
        void discard();

        /** Keeps the saved layer, and removes all else that the count has made. */
        @Override
        void close();
    }
}
