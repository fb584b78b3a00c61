package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.domain.queens.QueensProblem;

/**
 * Opens an N-Queens board that a user supplies as a file or as a puzzle's ID. A board that cannot be used causes a
 * {@link BadInputException}.
 */
public interface OpenBoards {
    /** The given queens and blocked squares in a file, whose N must be within the limit. */
    QueensProblem fromFile(UserFile file, Limit sizeLimit);

    /** The puzzle that an ID spells out. It must have exactly one solution. */
    Puzzle puzzle(String id);
}
