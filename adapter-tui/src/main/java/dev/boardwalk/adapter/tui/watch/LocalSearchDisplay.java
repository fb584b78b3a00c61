package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.trace.LocalSearchState;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.StepKind;
import jakarta.inject.Inject;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Shows a local search on the watch screen: the queens, the attacking pairs that each move would leave, and their curve
 * over time. Annealing adds its temperature, and a genetic algorithm its population.
 *
 * <p>A local search has a queen in every row, and changes the board until no pair of queens attacks. The number on a
 * square is how many pairs would attack if its row's queen moved there.
 */
public final class LocalSearchDisplay implements SearchDisplay<LocalSearchState> {
    private static final int TALLEST_CURVE = 9;
    private static final int CURVE_BESIDE_POPULATION = 4;

    private final Appearance appearance;

    @Inject
    public LocalSearchDisplay(Appearance appearance) {
        this.appearance = appearance;
    }

    @Override
    public Class<LocalSearchState> handles() {
        return LocalSearchState.class;
    }

    @Override
    public Map<Square, Cell> cells(LocalSearchState state, Optional<Step> lastStep) {
        Map<Square, Cell> cells = new HashMap<>();
        Dimensions board = Dimensions.square(state.board().size());
        long fewest = Collections.min(state.pairsAfterMove());
        for (int index = 0; state.pairs() > 0 && index < board.area(); index++) {
            long pairs = state.pairsAfterMove().get(index);
            Cell number = Cell.of((int) pairs);
            cells.put(
                    board.squareAt(index),
                    pairs == fewest && pairs < state.pairs()
                            ? number.withHighlight(StyleRole.GOOD_SQUARE).withBrackets("<>")
                            : number);
        }
        pieces(state)
                .forEach((square, queen) -> cells.put(
                        square,
                        queen.withHighlight(state.pairs() == 0 ? StyleRole.GOOD_SQUARE : StyleRole.GIVEN_SQUARE)));
        lastStep.filter(step -> step.kind() == StepKind.MOVE || step.kind() == StepKind.REJECT)
                .ifPresent(step -> cells.computeIfPresent(
                        step.square(),
                        (square, cell) -> step.kind() == StepKind.MOVE
                                ? cell.withHighlight(StyleRole.WARNING_SQUARE).withBrackets("><")
                                : cell.withHighlight(StyleRole.BAD_SQUARE).withBrackets("!!")));
        return cells;
    }

    @Override
    public Map<Square, Cell> pieces(LocalSearchState state) {
        return IntStream.range(0, state.board().size())
                .boxed()
                .collect(Collectors.toMap(row -> new Square(row, state.board().column(row)), row -> Cell.QUEEN));
    }

    /** A random board has a little over N attacking pairs. */
    @Override
    public BoardWidget board(SquareNotation notation) {
        return new BoardWidget(
                notation, Integer.toString(2 * notation.dimensions().rows()).length());
    }

    @Override
    public List<Counter> counters(LocalSearchState state) {
        Counter effort = new Counter(
                Message.of(state.generation().isPresent() ? "watch.generations" : "watch.moved"), state.effort());
        Counter pairs = new Counter(Message.of("watch.pairs"), state.pairs());
        return state.restarts() == 0
                ? List.of(effort, pairs)
                : List.of(effort, pairs, new Counter(Message.of("watch.restarts"), state.restarts()));
    }

    @Override
    public Message progress(LocalSearchState state, Dimensions board) {
        return Message.of("race.pairs", state.pairs());
    }

    @Override
    public Message about(LocalSearchState state) {
        return Message.of("watch.about." + state.strategy());
    }

    /** All listings have the same shape, so that one line number serves for each kind of step. */
    @Override
    public Pseudocode pseudocode(LocalSearchState state, Step lastStep) {
        int line = state.lastMove()
                .map(move -> switch (move.kind()) {
                    case BETTER, SIDEWAYS, GENERATION -> 3;
                    case WORSE -> 4;
                    case REFUSED, NEW_BOARD, STUCK -> 5;
                })
                .orElse(0);
        return new Pseudocode(
                Message.of("code." + state.strategy()),
                lastStep.kind() == StepKind.FOUND ? 6 : lastStep.kind() == StepKind.GIVE_UP ? 1 : line);
    }

    @Override
    public void drawDetails(Canvas panel, LocalSearchState state, Step lastStep, SquareNotation notation) {
        int y = 0;
        if (state.temperature().isPresent()) {
            double temperature = state.temperature().getAsDouble();
            panel.write(
                    0,
                    y++,
                    appearance.say("watch.temperature", String.format(Locale.ROOT, "%.3f", temperature)),
                    StyleRole.STRONG);
            panel.write(
                    0,
                    y++,
                    appearance.say(
                            "watch.chance", String.format(Locale.ROOT, "%.1f", 100 * Math.exp(-1 / temperature))),
                    StyleRole.TEXT);
            y++;
        }
        if (state.generation().isPresent()) {
            Canvas above = panel.part(0, 0, panel.width(), panel.height() - CURVE_BESIDE_POPULATION - 1);
            y = new PopulationPanel(above, appearance.messages(), notation)
                    .draw(state.generation().get());
        }
        panel.write(0, y, appearance.say("watch.curve"), StyleRole.STRONG);
        CurvePanel.draw(panel.part(0, y + 1, panel.width(), TALLEST_CURVE), state.curve());
    }
}
