package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.trace.Snapshot;
import dev.boardwalk.application.model.trace.Step;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.StepKind;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Draws the body of the watch screen for any search: the board, and beside it the counters, the reason for the last
 * step, and the search's own details.
 */
final class SearchPainter {
    private static final int SENTENCE_TOP = 4;
    /** The reason for a step always gets this many lines, so that nothing below it jumps from step to step. */
    private static final int SENTENCE_LINES = 4;

    private final List<SearchDisplay<?>> displays;
    private final SquareNotation notation;
    private final Messages messages;
    private final BoardWidget board;

    SearchPainter(List<SearchDisplay<?>> displays, Messages messages, BoardWidget board) {
        this.displays = displays;
        this.notation = board.notation();
        this.messages = messages.withSquareNames(notation);
        this.board = board;
    }

    /** How the snapshot's search works, in a paragraph. */
    Message about(Snapshot<?> snapshot) {
        return displayOf(snapshot).about();
    }

    void paint(Canvas body, Snapshot<?> snapshot) {
        paint(body, displayOf(snapshot), snapshot);
    }

    private SearchDisplay<?> displayOf(Snapshot<?> snapshot) {
        return Plugin.find(displays, snapshot.state().getClass());
    }

    private <S> void paint(Canvas body, SearchDisplay<S> display, Snapshot<?> snapshot) {
        S state = display.handles().cast(snapshot.state());
        Map<Square, Cell> cells = display.cells(state, snapshot.lastStep());
        snapshot.lastStep().ifPresent(step -> board.reveal(step.square()));
        Canvas panel = board.drawBeside(body, Optional.empty(), square -> cells.getOrDefault(square, Cell.EMPTY));
        if (snapshot.lastStep().isEmpty()) {
            int y = panel.paragraph(0, messages.say(display.about()), StyleRole.TEXT);
            panel.paragraph(y + 1, messages.say("watch.begin"), StyleRole.ACCENT);
            return;
        }
        Step step = snapshot.lastStep().get();
        panel.write(0, 0, messages.say("watch.step", step.number()), StyleRole.ACCENT);
        List<SearchDisplay.Counter> counters = new ArrayList<>(display.counters(state));
        counters.add(new SearchDisplay.Counter(Message.of("watch.found"), snapshot.solutions()));
        for (int i = 0; i < counters.size(); i++) {
            drawCounter(panel.part(i % 2 * panel.width() / 2, 1 + i / 2, panel.width() / 2, 1), counters.get(i));
        }
        panel.part(0, SENTENCE_TOP, panel.width(), SENTENCE_LINES)
                .paragraph(0, messages.say(step.why()), roleOf(step.kind()));
        display.drawDetails(panel.below(SENTENCE_TOP + SENTENCE_LINES), state, step, notation);
    }

    private static StyleRole roleOf(StepKind kind) {
        return switch (kind) {
            case PLACE, MOVE, FOUND -> StyleRole.GOOD;
            case REJECT -> StyleRole.BAD;
            case BACKTRACK -> StyleRole.ACCENT;
        };
    }

    /** Draws a counter. A number that does not fit is shortened, as in 12M. */
    private void drawCounter(Canvas place, SearchDisplay.Counter counter) {
        String label = messages.say(counter.label()) + " ";
        String exact = messages.say("list.one", counter.value());
        String shown = Canvas.widthOf(label + exact) < place.width()
                ? exact
                : NumberFormat.getCompactNumberInstance(Locale.ENGLISH, NumberFormat.Style.SHORT)
                        .format(counter.value());
        place.write(place.write(0, 0, label, StyleRole.FAINT), 0, shown, StyleRole.TEXT);
    }
}
