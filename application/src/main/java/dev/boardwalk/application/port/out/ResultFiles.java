package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.MachineException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Opens the file that a command writes its result to. */
public interface ResultFiles {
    /**
     * Throws a {@link BadInputException} at once if the file cannot be made, or if writing it would destroy one of the
     * inputs or the player's stored data.
     *
     * @param inputs the names of the files and folders that the command reads or keeps
     */
    Draft open(String name, List<String> inputs);

    /** Opens a folder for many small results, which is made when the first is written. It is refused at once if it lies among the inputs. */
    Folder openFolder(String name, List<String> inputs);

    /** A folder in which nothing is replaced but the unchanged results of an earlier run. */
    interface Folder {
        /**
         * Writes a text file, or throws a {@link MachineException}.
         *
         * @param wantedName any text. The file's name is as near to it as is safe and free
         */
        void write(String wantedName, byte[] content);
    }

    /** A result that is being written. Closing it throws it away, unless it has been committed. */
    interface Draft extends AutoCloseable {
        OutputStream stream();

        /** Whether committing would put the result in the place of an older file's content. */
        boolean replacesAFile();

        /** Throws a {@link MachineException} if the result cannot be put in place. */
        void commit();

        @Override
        void close() throws IOException;
    }
}
