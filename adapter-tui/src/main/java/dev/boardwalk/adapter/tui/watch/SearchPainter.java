package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.look.Glyph;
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
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Draws the body of the watch screen for any search: the board, and beside it the counters, the reason for the last
 * step, the search's own details and, if there is room, its pseudocode.
 */
final class SearchPainter {
    private static final int SENTENCE_TOP = 4;
    /** The reason for a step always gets this many lines, so that nothing below it jumps from step to step. */
    private static final int SENTENCE_LINES = 4;

    /** The pseudocode is left out unless the details keep this many lines. */
    private static final int FEWEST_DETAIL_LINES = 9;

    private final List<SearchDisplay<?>> displays;
    private final SquareNotation notation;
    private final Messages messages;
    private final Map<SearchDisplay<?>, BoardWidget> boards = new HashMap<>();

    SearchPainter(List<SearchDisplay<?>> displays, Messages messages, SquareNotation notation) {
        this.displays = displays;
        this.notation = notation;
        this.messages = messages.withSquareNames(notation);
    }

    /** How the snapshot's search works, in a paragraph. */
    Message about(Snapshot<?> snapshot) {
        return about(displayOf(snapshot), snapshot);
    }

    private static <S> Message about(SearchDisplay<S> display, Snapshot<?> snapshot) {
        return display.about(display.handles().cast(snapshot.state()));
    }

    boolean showsPath(Snapshot<?> snapshot) {
        return boardOf(displayOf(snapshot)).hasPath();
    }

    private BoardWidget boardOf(SearchDisplay<?> display) {
        return boards.computeIfAbsent(display, any -> display.board(notation));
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
        BoardWidget board = boardOf(display);
        snapshot.lastStep().ifPresent(step -> board.reveal(step.square()));
        Canvas panel = board.drawBeside(body, Optional.empty(), square -> cells.getOrDefault(square, Cell.EMPTY));
        if (snapshot.lastStep().isEmpty()) {
            int y = panel.paragraph(0, messages.say(display.about(state)), StyleRole.TEXT);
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
        Canvas rest = panel.below(SENTENCE_TOP + SENTENCE_LINES);
        display.drawDetails(rest.below(drawPseudocode(rest, display.pseudocode(state, step))), state, step, notation);
    }

    /** Draws the pseudocode if there is room, and returns how many lines it took. */
    private int drawPseudocode(Canvas panel, SearchDisplay.Pseudocode code) {
        String[] lines = messages.say(code.lines()).split("\\|", -1);
        if (panel.height() < lines.length + 1 + FEWEST_DETAIL_LINES) {
            return 0;
        }
        for (int y = 0; y < lines.length; y++) {
            boolean isCurrent = y == code.current();
            panel.write(
                    0,
                    y,
                    (isCurrent ? panel.look().glyph(Glyph.POINTER) : " ") + " " + lines[y],
                    isCurrent ? StyleRole.ACCENT : StyleRole.FAINT);
        }
        return lines.length + 1;
    }

    private static StyleRole roleOf(StepKind kind) {
        return switch (kind) {
            case FOUND -> StyleRole.GOOD;
            // A placement may leave a row without a safe square, and a move may make the board worse.
            case PLACE, MOVE -> StyleRole.STRONG;
            case REJECT, GIVE_UP -> StyleRole.BAD;
            case BACKTRACK, NEW_BOARD -> StyleRole.ACCENT;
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
