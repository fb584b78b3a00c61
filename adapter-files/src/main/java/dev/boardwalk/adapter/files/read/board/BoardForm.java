package dev.boardwalk.adapter.files.read.board;

import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.TextLines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.domain.queens.QueensProblem;

/**
 * One way of writing down an N-Queens board with its given queens and blocked squares, such as a grid or a chess
 * position. {@link BoardFileReader} offers each line of a file to every form, and the first form that recognises a line
 * reads the board from there.
 */
interface BoardForm {
    /** Whether a board in this form begins on the line. The form may peek at the rest, but takes none of it. */
    boolean beginsAt(String line, BoardLines rest);

    /**
     * Reads the board from its first line on. A size past the limit is refused before the board can fill the memory.
     */
    QueensProblem read(InputFile file, TextLines.Line first, BoardLines rest, Limit limit);
}
