package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.DrawnShape;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.UserFile;
import dev.boardwalk.application.model.puzzle.BroughtPuzzle;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleFile;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.Variant;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.queens.QueensProblem;

/**
 * Opens the boards that users supply as files or as IDs. One that cannot be used causes a {@link BadInputException}.
 */
public interface OpenBoards {
    /** The given queens and blocked squares in a file, whose N must be within the limit. */
    QueensProblem fromFile(UserFile file, Limit sizeLimit);

    /** The knight's board in a file, with its holes and perhaps its start. */
    DrawnShape knightBoard(UserFile file);

    /** The boards in a text file, a picture or a puzz.link address. One of another puzzle counts as damaged. */
    PuzzleFile puzzleBoards(Variant variant, UserFile file);

    /** The board that an ID spells out, good puzzle or not. */
    PuzzleFile.Intact puzzleBoard(Variant variant, String id);

    /** The puzzle that an ID spells out, which must be of this type. */
    Puzzle puzzle(PuzzleType type, String id);

    /** The puzzle of any type that an ID spells out. */
    BroughtPuzzle anyPuzzle(String id, Variant variant);

    /** The first puzzle in a file, of any type. */
    BroughtPuzzle anyPuzzle(UserFile file, Variant variant);

    /** The first puzzle that a user has typed or pasted: an ID, the name of a file, or whatever a file may hold. */
    BroughtPuzzle anyPuzzleIn(String text, Variant variant);

    /** A board as a puzzle to play. It must have a solution, and may have several. */
    Puzzle toPlay(PuzzleBoard board);
}
