package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Supplies the shared watch and race screens with what differs for one kind of search: its board, its counters, its
 * pseudocode and the details below them.
 *
 * @param <S> the state that the search has to show
 */
public interface SearchDisplay<S> extends Plugin<S> {
    /** A labelled total that is shown under the step's number, such as how many squares have been rejected. */
    record Counter(Message label, long value) {}

    /**
     * A few lines of pseudocode, of at most 28 columns.
     *
     * @param lines the lines in one message, with a {@code |} between them
     * @param current the line that the last step carried out, from 0
     */
    record Pseudocode(Message lines, int current) {}

    /** Returns the cell of each square that is not empty. */
    Map<Square, Cell> cells(S state, Optional<Step> lastStep);

    /** Returns the cells for the small board of a race, which has room for the pieces only. */
    default Map<Square, Cell> pieces(S state) {
        return cells(state, Optional.empty());
    }

    /** Returns a board that has room for what this search draws on it. */
    default BoardWidget board(SquareNotation notation) {
        return new BoardWidget(notation, 1);
    }

    /** Returns up to three counters, the first of which is the effort. The screen adds the number of solutions. */
    List<Counter> counters(S state);

    /** How far the search has got, in a few words for a race. */
    Message progress(S state, Dimensions board);

    /** How the search works, in a paragraph. It is shown before the first step, and in the help. */
    Message about(S state);

    Pseudocode pseudocode(S state, Step lastStep);

    /** Draws whatever else explains the search, below the sentence about its last step. */
    void drawDetails(Canvas panel, S state, Step lastStep, SquareNotation notation);
}
