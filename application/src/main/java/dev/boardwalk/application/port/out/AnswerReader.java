package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.Place;
import dev.boardwalk.application.model.check.UnreadFile;
import dev.boardwalk.domain.search.Budget;

/** Finds the files that hold users' answers. */
public interface AnswerReader {
    /**
     * Shows the visitor the file itself, or all that is in a folder or a zip. It throws an {@link OutOfTimeException}
     * when the budget is spent.
     */
    void walk(UserFile source, Budget budget, Visitor visitor);

    /** Receives what is found. A zip's entries come in any order. */
    interface Visitor {
        /**
         * Receives a file, which can be read only during this call, because a zip is read once from start to end. A
         * file, folder or zip that cannot be read comes here too, and fails when it is read.
         */
        void file(Place place, AnswerFile file);

        /** Learns of a folder, perhaps more than once. It may have no files. */
        void folder(Place place);

        /** Learns that a zip, or the folder that the user named, has no files at any depth. */
        void noFiles(Place place, UnreadFile report);

        /** Learns how many files of the folder or zip that the user named have been shown. */
        default void progress(int done, int total) {}
    }
}
