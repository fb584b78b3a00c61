package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Supplies the shared watch screen with what differs for one kind of search: its board, its counters and the details
 * below them.
 *
 * @param <S> the state that the search has to show
 */
public interface SearchDisplay<S> extends Plugin<S> {
    /** A labelled total that is shown under the step's number, such as how many squares have been rejected. */
    record Counter(Message label, long value) {}

    /** Returns the cell of each square that is not empty. */
    Map<Square, Cell> cells(S state, Optional<Step> lastStep);

    /** Returns up to three counters. The screen adds the number of solutions after them. */
    List<Counter> counters(S state);

    /** How the search works, in a paragraph. It is shown before the first step, and in the help. */
    Message about();

    /** Draws whatever else explains the search, below the sentence about its last step. */
    void drawDetails(Canvas panel, S state, Step lastStep, SquareNotation notation);
}
