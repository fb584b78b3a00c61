package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.screen.Context;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import dev.boardwalk.domain.queens.QueensTree;
import dev.boardwalk.domain.search.BacktrackingStepper;
import java.text.NumberFormat;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Draws a search: the board, and beside it the counters, the reason for the step, the flags or moves, and the stack. */
final class ScenePainter {
    /** Fixed, so that nothing below it jumps from step to step. */
    private static final int SENTENCE_LINES = 4;

    private final Context context;
    private final SquareNotation notation;
    private final Messages messages;
    private final BoardWidget board;
    private final boolean knight;

    ScenePainter(Context context, SquareNotation notation, boolean knight) {
        this.context = context;
        this.notation = notation;
        this.knight = knight;
        messages = context.messages().naming(notation);
        board = knight ? BoardWidget.forSteps(notation) : new BoardWidget(notation, 1);
    }

    void paint(Canvas body, TraceSearch.Scene scene, Message about) {
        Map<Square, Cell> cells = knight ? knightCells(scene) : queenCells(scene);
        scene.last().ifPresent(step -> board.reveal(step.square()));
        Canvas panel = board.drawBeside(body, Optional.empty(), square -> cells.getOrDefault(square, Cell.EMPTY));
        if (scene.last().isEmpty()) {
            int y = panel.paragraph(0, messages.say(about), StyleRole.TEXT);
            panel.paragraph(y + 1, messages.say("watch.begin"), StyleRole.ACCENT);
            return;
        }
        TraceSearch.Step step = scene.last().get();
        TraceSearch.Counters counters = scene.counters();
        panel.write(0, 0, messages.say("watch.step", step.number()), StyleRole.ACCENT);
        counter(panel, 1, 0, knight ? "watch.pushes" : "watch.placed", counters.placed());
        counter(panel, 1, 1, "watch.rejected", counters.rejected());
        counter(panel, 2, 0, knight ? "watch.pops" : "watch.lifted", counters.backtracks());
        counter(panel, 2, 1, "watch.found", counters.found());
        panel.part(0, 4, panel.width(), SENTENCE_LINES)
                .paragraph(
                        0,
                        messages.say(step.why()),
                        switch (step.action()) {
                            case PLACE, FOUND -> StyleRole.GOOD;
                            case REJECT -> StyleRole.BAD;
                            case BACKTRACK -> StyleRole.ACCENT;
                        });
        Canvas rest = panel.below(4 + SENTENCE_LINES);
        int y = scene.flags()
                .map(flags -> flags(rest, flags, step.square()))
                .orElseGet(() -> candidates(rest, scene.candidates()));
        stack(rest.below(y + 1), scene.stack());
    }

    private void counter(Canvas panel, int y, int column, String key, long count) {
        Canvas place = panel.part(column * panel.width() / 2, y, panel.width() / 2, 1);
        String label = messages.say(key) + " ";
        String exact = messages.say("list.one", count);
        boolean fits = Canvas.widthOf(label + exact) < place.width();
        String brief = NumberFormat.getCompactNumberInstance(Locale.ENGLISH, NumberFormat.Style.SHORT)
                .format(count);
        place.write(place.write(0, 0, label, StyleRole.FAINT), 0, fits ? exact : brief, StyleRole.TEXT);
    }

    private static Map<Square, Cell> queenCells(TraceSearch.Scene scene) {
        Map<Square, Cell> cells = new HashMap<>();
        scene.stack().forEach(frame -> cells.put(frame.square(), Cell.QUEEN));
        scene.last().ifPresent(step -> {
            if (step.action() == BacktrackingStepper.Action.REJECT
                    || step.action() == BacktrackingStepper.Action.BACKTRACK) {
                for (int col = 0; col < step.square().col(); col++) {
                    cells.put(new Square(step.square().row(), col), CommonCells.ATTACKED);
                }
            }
            switch (step.action()) {
                case PLACE ->
                    cells.put(
                            step.square(), Cell.QUEEN.on(StyleRole.GOOD_SQUARE).between("><"));
                case REJECT -> step.attack().ifPresent(conflict -> CommonCells.attack(cells, conflict));
                case BACKTRACK -> cells.put(step.square(), Cell.of(Glyph.UP).on(StyleRole.WARNING_SQUARE));
                case FOUND -> cells.replaceAll((square, cell) -> cell.on(StyleRole.GOOD_SQUARE));
            }
        });
        return cells;
    }

    private static Map<Square, Cell> knightCells(TraceSearch.Scene scene) {
        Map<Square, Cell> cells = CommonCells.path(
                scene.stack().stream().map(TraceSearch.Frame::square).toList());
        for (TraceSearch.Candidate move : scene.candidates()) {
            if (!move.visited()) {
                Cell open = move.weight().isPresent()
                        ? Cell.of(move.weight().getAsInt()).between("<>")
                        : Cell.of(Glyph.TARGET);
                cells.put(move.square(), move.tried() ? Cell.of(Glyph.ATTACKED) : open.on(StyleRole.GOOD_SQUARE));
            }
        }
        scene.last().ifPresent(step -> {
            switch (step.action()) {
                case REJECT ->
                    cells.computeIfPresent(
                            step.square(),
                            (square, cell) -> cell.on(StyleRole.BAD_SQUARE).between("!!"));
                case BACKTRACK ->
                    cells.put(step.square(), Cell.of(Glyph.ATTACKED).on(StyleRole.BAD_SQUARE));
                case FOUND ->
                    cells.replaceAll((square, cell) ->
                            cell.on(square.equals(step.square()) ? StyleRole.GOOD_SQUARE : StyleRole.LIGHT_SQUARE));
                case PLACE -> {}
            }
        });
        return cells;
    }

    /** The three arrays, with the flag of the step's square marked in each. Returns the line after them. */
    private int flags(Canvas panel, QueensTree.Flags flags, Square square) {
        int size = notation.dimensions().rows();
        int y = flagRow(panel, 0, "watch.columns", flags.columns(), size, square.col());
        y = flagRow(panel, y, "watch.rising", flags.rising(), 2 * size - 1, square.row() + square.col());
        return flagRow(
                panel, y, "watch.falling", flags.falling(), 2 * size - 1, square.row() - square.col() + size - 1);
    }

    private int flagRow(Canvas panel, int y, String label, BitSet taken, int count, int asked) {
        int indent = 12;
        int room = Math.max(1, panel.width() - indent);
        int pitch = 4 * notation.dimensions().rows() - 2 <= room ? 2 : 1;
        panel.write(0, y, messages.say(label) + "[" + asked + "]", StyleRole.FAINT);
        for (int i = 0; i < count; i++) {
            panel.write(
                    indent + i * pitch % room,
                    y + i * pitch / room,
                    taken.get(i) ? "1" : "0",
                    i == asked ? StyleRole.SELECTED : taken.get(i) ? StyleRole.STRONG : StyleRole.FAINT);
        }
        return y + 1 + (count - 1) * pitch / room;
    }

    /** The moves in the order tried, in two columns. Returns the line after them. */
    private int candidates(Canvas panel, List<TraceSearch.Candidate> moves) {
        int rows = Jumps.COUNT / 2;
        panel.write(
                0,
                0,
                messages.say(
                        moves.stream().anyMatch(move -> move.weight().isPresent()) ? "watch.weighted" : "watch.moves"),
                StyleRole.STRONG);
        for (int i = 0; i < moves.size(); i++) {
            TraceSearch.Candidate move = moves.get(i);
            String weight = move.weight().isPresent() ? " " + move.weight().getAsInt() : "";
            String state = move.visited()
                    ? " " + messages.say("watch.visited")
                    : move.tried() ? " " + messages.say("watch.tried") : "";
            panel.part(i / rows * panel.width() / 2, 1 + i % rows, panel.width() / 2, 1)
                    .write(
                            0,
                            0,
                            notation.name(move.square()) + weight + state,
                            state.isEmpty() ? StyleRole.TEXT : StyleRole.FAINT);
        }
        return rows + 1;
    }

    /** The top of the stack first, with how many of each frame's choices have been tried. */
    private void stack(Canvas panel, List<TraceSearch.Frame> frames) {
        int x = panel.write(0, 0, messages.say("watch.stack", frames.size()), StyleRole.STRONG);
        panel.write(x + 1, 0, messages.say("watch.stack-columns"), StyleRole.FAINT);
        int digits = Integer.toString(frames.size()).length();
        for (int y = 1; y < panel.height() && y <= frames.size(); y++) {
            TraceSearch.Frame frame = frames.get(frames.size() - y);
            String tried = frame.choices() == 0 ? "" : frame.tried() + "/" + frame.choices();
            String pointer = y == 1 ? context.glyphs(Glyph.POINTER) : " ";
            panel.write(
                    0,
                    y,
                    String.format(
                            Locale.ROOT,
                            "%s %" + digits + "d  %-8s %s",
                            pointer,
                            frames.size() - y + 1,
                            notation.name(frame.square()),
                            tried),
                    y == 1 ? StyleRole.STRONG : StyleRole.TEXT);
        }
    }
}
