package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.queens.QueensProblem;

/** Reads boards from users' files. A file that cannot be used causes a {@link BadInputException}. */
public interface BoardReader {
    /** Reads an N-Queens board, with its given queens and blocked squares. N must be within the limit. */
    QueensProblem readQueens(UserFile file, Limit sizeLimit);

    RegionFile readRegions(UserFile file);

    /** Reads a knight's board, with its holes and perhaps its start. */
    TourProblem readKnight(UserFile file);

    /** Reads the first board of a file, of whichever kind it is. */
    PuzzleBoard readEither(UserFile file);
}
