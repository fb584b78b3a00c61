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
 * How one kind of search is shown while it is watched: on the board, in the counters, and in the panel below them.
 *
 * @param <S> the state that the search has to show
 */
public interface SearchDisplay<S> extends Plugin<S> {
    /** One of the numbers under the step's own. */
    record Counter(Message label, long value) {}

    /** What stands on the squares that are not empty. */
    Map<Square, Cell> cells(S state, Optional<Step> lastStep);

    /** Up to three counters. The number of solutions follows them. */
    List<Counter> counters(S state);

    /** How the search works, in a paragraph. It is shown before the first step, and in the help. */
    Message about();

    /** Draws whatever else explains the search, below the sentence about its last step. */
    void drawDetails(Canvas panel, S state, Step lastStep, SquareNotation notation);
}
