package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.domain.queens.QueensProblem;

/** Reads an N-Queens board, with its given queens and blocked squares, from a user's file. */
public interface BoardReader {
    /** Reads the board. It throws a {@link BadInputException} if the file is damaged or N is outside the limit. */
    QueensProblem readQueens(UserFile file, Limit sizeLimit);
}
