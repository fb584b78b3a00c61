package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.trace.QueensBacktrackingState;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.StepKind;
import jakarta.inject.Inject;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Shows the backtracking search for queens on the watch screen: the queens, the squares already tried, the stack, and
 * the three arrays of flags that record which columns and diagonals are taken.
 */
public final class QueensBacktrackingDisplay implements SearchDisplay<QueensBacktrackingState> {
    private static final int LABEL_WIDTH = 12;

    private final Appearance appearance;

    @Inject
    public QueensBacktrackingDisplay(Appearance appearance) {
        this.appearance = appearance;
    }

    @Override
    public Class<QueensBacktrackingState> handles() {
        return QueensBacktrackingState.class;
    }

    @Override
    public Map<Square, Cell> cells(QueensBacktrackingState state, Optional<Step> lastStep) {
        Map<Square, Cell> cells = new HashMap<>();
        state.stack().squares().forEach(queen -> cells.put(queen, Cell.QUEEN));
        lastStep.ifPresent(step -> highlight(cells, step));
        return cells;
    }

    private static void highlight(Map<Square, Cell> cells, Step step) {
        Square square = step.square();
        if (step.kind() == StepKind.REJECT || step.kind() == StepKind.BACKTRACK) {
            for (int col = 0; col < square.col(); col++) {
                cells.put(new Square(square.row(), col), CommonCells.ATTACKED);
            }
        }
        switch (step.kind()) {
            case PLACE, MOVE, NEW_BOARD, GIVE_UP ->
                cells.put(
                        square, Cell.QUEEN.withHighlight(StyleRole.GOOD_SQUARE).withBrackets("><"));
            case REJECT ->
                step.rejection()
                        .flatMap(Step.Rejection::attacker)
                        .flatMap(attacker -> Clash.onALine(attacker, square))
                        .ifPresent(conflict -> CommonCells.attack(cells, conflict));
            case BACKTRACK -> cells.put(square, Cell.of(Glyph.UP).withHighlight(StyleRole.WARNING_SQUARE));
            case FOUND -> cells.replaceAll((any, cell) -> cell.withHighlight(StyleRole.GOOD_SQUARE));
        }
    }

    @Override
    public Message about(QueensBacktrackingState state) {
        return Message.of("watch-queens.about");
    }

    @Override
    public Pseudocode pseudocode(QueensBacktrackingState state, Step lastStep) {
        int line = switch (lastStep.kind()) {
            case FOUND -> 1;
            case REJECT -> 3;
            case BACKTRACK -> 6;
            default -> 4;
        };
        return new Pseudocode(Message.of("code.backtracking"), line);
    }

    @Override
    public Message progress(QueensBacktrackingState state, Dimensions board) {
        return Message.of("race.queens", state.stack().entries().size(), board.rows());
    }

    @Override
    public List<Counter> counters(QueensBacktrackingState state) {
        return List.of(
                new Counter(Message.of("watch.placed"), state.stack().placed()),
                new Counter(Message.of("watch.rejected"), state.stack().rejected()),
                new Counter(Message.of("watch.lifted"), state.stack().backtracks()));
    }

    @Override
    public void drawDetails(Canvas panel, QueensBacktrackingState state, Step lastStep, SquareNotation notation) {
        int size = notation.dimensions().rows();
        int diagonals = 2 * size - 1;
        int row = lastStep.square().row();
        int col = lastStep.square().col();
        // The flags are spaced out if the longest array then still fits on one line.
        int spacing = 2 * diagonals <= panel.width() - LABEL_WIDTH ? 2 : 1;
        int y = drawFlags(panel, "watch.columns", state.flags().columns(), size, col, spacing);
        y += drawFlags(panel.below(y), "watch.rising", state.flags().rising(), diagonals, row + col, spacing);
        y += drawFlags(
                panel.below(y), "watch.falling", state.flags().falling(), diagonals, row - col + size - 1, spacing);
        StackPanel.draw(panel.below(y + 1), state.stack(), appearance.messages(), notation);
    }

    /** Draws one array with the flag of the step's square marked, and returns how many lines that took. */
    private int drawFlags(Canvas panel, String label, BitSet taken, int count, int marked, int spacing) {
        int room = Math.max(1, panel.width() - LABEL_WIDTH);
        panel.write(0, 0, appearance.say(label) + "[" + marked + "]", StyleRole.FAINT);
        for (int i = 0; i < count; i++) {
            panel.write(
                    LABEL_WIDTH + i * spacing % room,
                    i * spacing / room,
                    taken.get(i) ? "1" : "0",
                    i == marked ? StyleRole.SELECTED : taken.get(i) ? StyleRole.STRONG : StyleRole.FAINT);
        }
        return 1 + (count - 1) * spacing / room;
    }
}
