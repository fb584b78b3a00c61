package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.domain.queens.QueensProblem;

/** Reads boards from users' files. */
public interface BoardReader {
    /** The given queens and blocked squares. A damaged file, or N past the limit, throws a {@link BadInputException}. */
    QueensProblem readQueens(UserFile file, Limit sizeLimit);
}
