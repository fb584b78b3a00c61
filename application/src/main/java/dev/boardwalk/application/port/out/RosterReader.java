package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.check.RosterRow;
import java.util.List;

/** Reads a teacher's list of the students in a class. */
public interface RosterReader {
    /** Returns at least one row, or throws a {@link BadInputException}. */
    List<RosterRow> read(UserFile file);
}
