package dev.boardwalk.application.model.trace;

import dev.boardwalk.domain.board.Square;
import java.util.List;

/**
 * The state of forward checking at one moment, for display. Forward checking is a backtracking search for N-Queens that
 * keeps the safe squares of every empty row.
 *
 * @param fewestFirst whether the row with the fewest safe squares is filled next, and not the topmost
 * @param safeSquares each row's safe squares. A row that has its queen has none
 */
public record ForwardCheckingState(boolean fewestFirst, BacktrackingStack stack, List<List<Square>> safeSquares) {}
