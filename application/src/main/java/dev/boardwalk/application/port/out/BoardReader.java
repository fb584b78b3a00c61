package dev.boardwalk.application.port.out;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.DrawnShape;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.domain.queens.QueensProblem;

/** Reads boards from users' files. A file that cannot be used causes a {@link BadInputException}. */
public interface BoardReader {
    /** Reads an N-Queens board, with its given queens and blocked squares. N must be within the limit. */
    QueensProblem readQueens(UserFile file, Limit sizeLimit);

    PuzzleFile readPuzzles(UserFile file);

    /** Reads a knight's board, with its holes and perhaps its start. */
    DrawnShape readKnight(UserFile file);

    /** Reads the boards of a file, of whichever puzzle they are. */
    PuzzleFile readAnyPuzzles(UserFile file);

    /** The file that a typed or pasted text names. If there is none, the text itself is the file's content. */
    UserFile namedOrHeldBy(String text);
}
