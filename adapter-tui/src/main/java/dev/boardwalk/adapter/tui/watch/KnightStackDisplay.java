package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.trace.KnightStackState;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Shows the knight's backtracking search on the watch screen: the path so far, the moves from its last square, and the
 * stack. If the search sorts moves by a weight, each move shows its weight.
 *
 * <p>A move's <em>weight</em> is the number of moves that lead on from its target, and the lowest is tried first. In
 * Warnsdorff's order, only moves to unvisited squares count.
 */
public final class KnightStackDisplay implements SearchDisplay<KnightStackState> {
    /** The knight's eight moves are listed in two columns. */
    private static final int MOVES_PER_COLUMN = 4;

    private final Appearance appearance;

    @Inject
    public KnightStackDisplay(Appearance appearance) {
        this.appearance = appearance;
    }

    @Override
    public Class<KnightStackState> handles() {
        return KnightStackState.class;
    }

    @Override
    public Map<Square, Cell> cells(KnightStackState state, Optional<Step> lastStep) {
        Map<Square, Cell> cells = CommonCells.path(state.stack().squares());
        for (KnightStackState.Candidate move : state.candidates()) {
            if (!move.visited()) {
                Cell untried = move.weight().isPresent()
                        ? Cell.of(move.weight().getAsInt()).withBrackets("<>")
                        : Cell.of(Glyph.TARGET);
                cells.put(
                        move.square(),
                        move.tried() ? Cell.of(Glyph.ATTACKED) : untried.withHighlight(StyleRole.GOOD_SQUARE));
            }
        }
        lastStep.ifPresent(step -> highlight(cells, step));
        return cells;
    }

    private static void highlight(Map<Square, Cell> cells, Step step) {
        switch (step.kind()) {
            case REJECT ->
                cells.computeIfPresent(
                        step.square(),
                        (square, cell) ->
                                cell.withHighlight(StyleRole.BAD_SQUARE).withBrackets("!!"));
            case BACKTRACK -> cells.put(step.square(), Cell.of(Glyph.ATTACKED).withHighlight(StyleRole.BAD_SQUARE));
            case FOUND ->
                cells.replaceAll((square, cell) -> cell.withHighlight(
                        square.equals(step.square()) ? StyleRole.GOOD_SQUARE : StyleRole.LIGHT_SQUARE));
            case PLACE, MOVE, NEW_BOARD, GIVE_UP -> {}
        }
    }

    @Override
    public Map<Square, Cell> pieces(KnightStackState state) {
        return CommonCells.path(state.stack().squares());
    }

    @Override
    public BoardWidget board(SquareNotation notation) {
        return BoardWidget.forSteps(notation);
    }

    @Override
    public Message about(KnightStackState state) {
        return Message.of("watch-knight.about");
    }

    @Override
    public Pseudocode pseudocode(KnightStackState state, Step lastStep) {
        int line = switch (lastStep.kind()) {
            case REJECT -> 4;
            case BACKTRACK -> 3;
            case FOUND -> 6;
            default -> lastStep.depth() == 1 ? 0 : 5;
        };
        return new Pseudocode(Message.of("code.knight"), line);
    }

    @Override
    public Message progress(KnightStackState state, Dimensions board) {
        return Message.of("race.depth", state.stack().entries().size(), board.area());
    }

    @Override
    public List<Counter> counters(KnightStackState state) {
        return List.of(
                new Counter(Message.of("watch.pushes"), state.stack().placed()),
                new Counter(Message.of("watch.rejected"), state.stack().rejected()),
                new Counter(Message.of("watch.pops"), state.stack().backtracks()));
    }

    @Override
    public void drawDetails(Canvas panel, KnightStackState state, Step lastStep, SquareNotation notation) {
        List<KnightStackState.Candidate> moves = state.candidates();
        boolean weighted = moves.stream().anyMatch(move -> move.weight().isPresent());
        panel.write(0, 0, appearance.say(weighted ? "watch.weighted" : "watch.moves"), StyleRole.STRONG);
        for (int i = 0; i < moves.size(); i++) {
            KnightStackState.Candidate move = moves.get(i);
            String weight = move.weight().isPresent() ? " " + move.weight().getAsInt() : "";
            String note = move.visited()
                    ? " " + appearance.say("watch.visited")
                    : move.tried() ? " " + appearance.say("watch.tried") : "";
            panel.part(i / MOVES_PER_COLUMN * panel.width() / 2, 1 + i % MOVES_PER_COLUMN, panel.width() / 2, 1)
                    .write(
                            0,
                            0,
                            notation.name(move.square()) + weight + note,
                            note.isEmpty() ? StyleRole.TEXT : StyleRole.FAINT);
        }
        StackPanel.draw(panel.below(MOVES_PER_COLUMN + 2), state.stack(), appearance.messages(), notation);
    }
}
