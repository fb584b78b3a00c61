package dev.boardwalk.adapter.tui.watch;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.CommonCells;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.trace.KnightStackState;
import dev.boardwalk.application.model.trace.Snapshot;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The screen that races the knight's three move orders side by side. All start on one square and push squares on their
 * stacks at the same rate, so the order that needs the fewest pushes finds its tour first.
 */
final class RaceView implements View {
    private static final int DEFAULT_SPEED_INDEX = 4;
    private static final int TEXT_LINES = 5;

    private final Appearance appearance;
    private final TraceSearch traceSearch;
    private final SquareNotation notation;
    private final Square start;
    private final Map<MoveOrder, BoardWidget> boards = new EnumMap<>(MoveOrder.class);
    private TraceSearch.Race race;
    private Playback<Map<MoveOrder, Snapshot<KnightStackState>>> playback;

    RaceView(ScreenHost host, Appearance appearance, TraceSearch traceSearch, Dimensions board, Square start) {
        this.traceSearch = traceSearch;

        this.appearance = appearance;
        this.start = start;
        notation = SquareNotation.forKnight(board, appearance.coords());
        race = traceSearch.race(board, start);
        playback = new Playback<>(host, race::snapshots, DEFAULT_SPEED_INDEX);
        play(false);
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("race");
    }

    @Override
    public String subtitle() {
        return notation.name(start) + "  " + notation.dimensions();
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp("Space", playback.isPlaying() ? "key.pause" : "key.play"),
                new KeyHelp("+-", "key.speed"),
                new KeyHelp("n", "key.to-finish"),
                new KeyHelp(appearance.glyphs(Glyph.RIGHT), "key.push"),
                new KeyHelp("r", "key.restart"));
    }

    @Override
    public TerminalSize minimumSize() {
        return new TerminalSize(77, 18);
    }

    @Override
    public void tick() {
        playback.tick();
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Map<MoveOrder, Snapshot<KnightStackState>> snapshots = playback.shown();
        int width = body.width() / snapshots.size();
        int x = 0;
        for (Map.Entry<MoveOrder, Snapshot<KnightStackState>> lane : snapshots.entrySet()) {
            drawLane(body.part(x, 0, width, body.height()), lane.getKey(), lane.getValue(), snapshots.values());
            x += width;
        }
        boolean over = snapshots.values().stream().allMatch(RaceView::hasTour);
        line.write(
                0,
                0,
                appearance.messages().say(over ? Message.of("race.over") : playback.status()),
                playback.isPlaying() ? StyleRole.GOOD : StyleRole.TEXT);
    }

    private void drawLane(
            Canvas lane,
            MoveOrder order,
            Snapshot<KnightStackState> snapshot,
            Collection<Snapshot<KnightStackState>> all) {
        List<Square> path = snapshot.state().stack().squares();
        Map<Square, Cell> cells = CommonCells.path(path);
        if (hasTour(snapshot)) {
            cells.replaceAll((square, cell) ->
                    cell.withHighlight(cell.glyph().isPresent() ? StyleRole.GOOD_SQUARE : StyleRole.LIGHT_SQUARE));
        }
        BoardWidget board = boards.computeIfAbsent(order, any -> BoardWidget.forSteps(notation));
        board.reveal(path.isEmpty() ? start : path.get(path.size() - 1));
        Canvas text = board.drawAbove(lane, TEXT_LINES + 1, square -> cells.getOrDefault(square, Cell.EMPTY));
        String name = order.name().toLowerCase(Locale.ROOT);
        long ahead = all.stream()
                .filter(other -> hasTour(other)
                        && other.state().stack().placed()
                                < snapshot.state().stack().placed())
                .count();
        text.write(0, 1, name, StyleRole.ACCENT);
        text.write(0, 2, appearance.say("race." + name), StyleRole.FAINT);
        text.write(0, 3, appearance.say("race.pushes", snapshot.state().stack().placed()), StyleRole.STRONG);
        text.write(
                0,
                4,
                hasTour(snapshot)
                        ? appearance.say("race.place", ahead + 1)
                        : appearance.say(
                                "race.depth", path.size(), notation.dimensions().area()),
                hasTour(snapshot) ? StyleRole.GOOD : StyleRole.TEXT);
    }

    private static boolean hasTour(Snapshot<KnightStackState> snapshot) {
        return snapshot.solutions() > 0;
    }

    @Override
    public boolean handle(KeyStroke key) {
        TraceSearch.Race current = race;
        if (Keys.is(key, ' ') && playback.isPlaying()) {
            playback.pause();
        } else if (Keys.is(key, ' ') || Keys.is(key, 'n')) {
            play(Keys.is(key, 'n'));
        } else if (Keys.motion(key).filter(motion -> motion.col() > 0).isPresent()) {
            playback.pauseAndRun(() -> current.run(1));
        } else if (Keys.is(key, 'r')) {
            race = traceSearch.race(notation.dimensions(), start);
            playback = playback.forSearch(race::snapshots);
        } else {
            return playback.changeSpeed(key);
        }
        return true;
    }

    private void play(boolean atFullSpeed) {
        playback.play(race::run, atFullSpeed);
    }
}
