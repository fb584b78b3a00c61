package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.trace.ForwardCheckingState;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.StepKind;
import jakarta.inject.Inject;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Shows forward checking on the watch screen: the queens, and the squares that are left in each row.
 *
 * <p>Forward checking is backtracking that keeps the safe squares of every empty row. A row is <em>wiped out</em> when
 * it has no queen and no safe square, and the search must then lift the latest queen.
 */
public final class ForwardCheckingDisplay implements SearchDisplay<ForwardCheckingState> {
    private static final int BAR_LEFT = 7;

    private final Appearance appearance;

    @Inject
    public ForwardCheckingDisplay(Appearance appearance) {
        this.appearance = appearance;
    }

    @Override
    public Class<ForwardCheckingState> handles() {
        return ForwardCheckingState.class;
    }

    @Override
    public Map<Square, Cell> cells(ForwardCheckingState state, Optional<Step> lastStep) {
        Map<Square, Cell> cells = new HashMap<>();
        int size = state.safeSquares().size();
        for (int row = 0; row < size; row++) {
            Cell ruledOut = isWipedOut(state, row)
                    ? CommonCells.ATTACKED.withHighlight(StyleRole.BAD_SQUARE)
                    : CommonCells.ATTACKED;
            for (int col = 0; col < size; col++) {
                cells.put(new Square(row, col), ruledOut);
            }
            state.safeSquares().get(row).forEach(cells::remove);
        }
        boolean solved = state.stack().entries().size() == size;
        if (solved) {
            cells.clear();
        }
        state.stack()
                .squares()
                .forEach(queen ->
                        cells.put(queen, solved ? Cell.QUEEN.withHighlight(StyleRole.GOOD_SQUARE) : Cell.QUEEN));
        lastStep.filter(step -> step.kind() != StepKind.FOUND)
                .ifPresent(step -> cells.put(
                        step.square(),
                        step.kind() == StepKind.PLACE
                                ? Cell.QUEEN
                                        .withHighlight(StyleRole.GOOD_SQUARE)
                                        .withBrackets("><")
                                : Cell.of(Glyph.UP).withHighlight(StyleRole.WARNING_SQUARE)));
        return cells;
    }

    private static boolean isWipedOut(ForwardCheckingState state, int row) {
        return state.safeSquares().get(row).isEmpty()
                && state.stack().squares().stream().noneMatch(queen -> queen.row() == row);
    }

    @Override
    public Map<Square, Cell> pieces(ForwardCheckingState state) {
        return state.stack().squares().stream().collect(Collectors.toMap(queen -> queen, queen -> Cell.QUEEN));
    }

    @Override
    public List<Counter> counters(ForwardCheckingState state) {
        return List.of(
                new Counter(Message.of("watch.placed"), state.stack().placed()),
                new Counter(Message.of("watch.lifted"), state.stack().backtracks()));
    }

    @Override
    public Message progress(ForwardCheckingState state, Dimensions board) {
        return Message.of("race.queens", state.stack().entries().size(), board.rows());
    }

    @Override
    public Message about(ForwardCheckingState state) {
        return Message.of(state.fewestFirst() ? "watch.about.fewest-first" : "watch.about.forward-checking");
    }

    @Override
    public Pseudocode pseudocode(ForwardCheckingState state, Step lastStep) {
        int line = switch (lastStep.kind()) {
            case FOUND -> 1;
            case BACKTRACK -> 6;
            default -> IntStream.range(0, state.safeSquares().size()).anyMatch(row -> isWipedOut(state, row)) ? 5 : 4;
        };
        return new Pseudocode(
                Message.of(
                        "code.forward-checking", Message.of(state.fewestFirst() ? "code.fewest-row" : "code.next-row")),
                line);
    }

    /** Draws a bar for each row that has no queen yet, as long as its number of safe squares. */
    @Override
    public void drawDetails(Canvas panel, ForwardCheckingState state, Step lastStep, SquareNotation notation) {
        panel.write(0, 0, appearance.say("watch.squares-left"), StyleRole.STRONG);
        int size = state.safeSquares().size();
        int y = 1;
        for (int row = 0; row < size; row++) {
            int left = state.safeSquares().get(row).size();
            if (left > 0 || isWipedOut(state, row)) {
                int length =
                        size <= panel.width() - BAR_LEFT ? left : (left * (panel.width() - BAR_LEFT) + size - 1) / size;
                panel.write(
                        0,
                        y,
                        String.format(Locale.ROOT, "%2s: %2d ", notation.rowLabel(row), left),
                        left == 0 ? StyleRole.BAD : StyleRole.TEXT);
                panel.write(
                        BAR_LEFT,
                        y++,
                        left == 0
                                ? appearance.say("watch.none-left")
                                : panel.look().glyph(Glyph.TARGET).repeat(Math.max(0, length)),
                        left == 0 ? StyleRole.BAD : StyleRole.ACCENT);
            }
        }
    }
}
