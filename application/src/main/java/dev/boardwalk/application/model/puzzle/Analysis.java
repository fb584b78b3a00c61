package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Deduction;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Unit;
import java.util.List;
import java.util.Optional;

/**
 * What solving a puzzle's board showed.
 *
 * <p>A <em>unit</em> is a row, a column or a region, each of which needs one queen.
 *
 * @param solutions none, the only one, or two of several. Each lists its queens from the top row down
 * @param level the level, if there is exactly one solution
 * @param deductions the explanation, if one was asked for. It reaches the end if there is exactly one solution
 * @param emptied the unit that the explanation leaves without a square, if it ends in a contradiction
 */
public record Analysis(
        List<List<Square>> solutions, Optional<Level> level, List<Deduction> deductions, Optional<Unit> emptied) {}
