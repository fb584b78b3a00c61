package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.RegionFile;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.queens.QueensProblem;

/**
 * Opens the boards that users supply as files or as IDs. One that cannot be used causes a {@link BadInputException}.
 */
public interface OpenBoards {
    /** The given queens and blocked squares in a file, whose N must be within the limit. */
    QueensProblem fromFile(UserFile file, Limit sizeLimit);

    /** The knight's board in a file, with its holes and perhaps its start. */
    TourProblem knightBoard(UserFile file);

    /** The region boards in a text file, a picture or a puzz.link address. */
    RegionFile regionBoards(UserFile file);

    /** The queens puzzle that an ID spells out. It must have exactly one solution. */
    Puzzle puzzle(String id);

    /** The puzzle of either kind that an ID spells out. */
    Puzzle anyPuzzle(String id);

    /** The first puzzle in a file, of either kind. */
    Puzzle anyPuzzle(UserFile file);

    /** A board as a puzzle to play. It must have a solution, and may have several. */
    Puzzle toPlay(PuzzleBoard board);
}
