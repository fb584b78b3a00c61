package dev.boardwalk.adapter.tui.watch;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The screen that races two or three searches side by side. All spend effort at the same rate, so the one that needs
 * the fewest pushes, placements, moves or generations finishes first.
 *
 * <p>Each search is a <em>contender</em>, and is drawn in a column of its own, its <em>lane</em>.
 */
final class RaceView implements View {
    private static final int DEFAULT_SPEED_INDEX = 4;
    private static final int TEXT_LINES = 4;

    private final Appearance appearance;
    private final TraceSearch traceSearch;
    private final List<SearchDisplay<?>> displays;
    private final Course course;
    private final Map<Integer, BoardWidget> boards = new HashMap<>();
    private TraceSearch.Race race;
    private Playback<List<TraceSearch.Lane>> playback;

    /** What is raced, and what the screen is called. */
    record Course(ScreenText text, String subtitle, SquareNotation notation, List<Contender> contenders) {}

    RaceView(
            ScreenHost host,
            Appearance appearance,
            TraceSearch traceSearch,
            List<SearchDisplay<?>> displays,
            Course course) {
        this.traceSearch = traceSearch;
        this.appearance = appearance;
        this.displays = displays;
        this.course = course;
        race = newRace();
        playback = new Playback<>(host, race::lanes, DEFAULT_SPEED_INDEX);
        play(/* atFullSpeed= */ false);
    }

    private TraceSearch.Race newRace() {
        return traceSearch.race(course.contenders().stream()
                .<SteppedSearch<?>>map(contender -> contender.start())
                .toList());
    }

    @Override
    public ScreenText text() {
        return course.text();
    }

    @Override
    public String subtitle() {
        return course.subtitle();
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp("Space", playback.isPlaying() ? "key.pause" : "key.play"),
                new KeyHelp("-+", "key.speed"),
                new KeyHelp("n", "key.to-finish"),
                new KeyHelp("→", "key.push"),
                new KeyHelp("r", "key.restart"));
    }

    @Override
    public TerminalSize minimumSize() {
        return new TerminalSize(77, 18);
    }

    @Override
    public boolean showsPath() {
        return boards.values().stream().anyMatch(BoardWidget::hasPath);
    }

    @Override
    public void tick() {
        playback.tick();
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        List<TraceSearch.Lane> lanes = playback.shown();
        int width = body.width() / lanes.size();
        for (int i = 0; i < lanes.size(); i++) {
            drawLane(
                    body.part(i * width, 0, width, body.height()),
                    Plugin.find(displays, lanes.get(i).snapshot().state().getClass()),
                    lanes,
                    i);
        }
        boolean over = lanes.stream().allMatch(TraceSearch.Lane::hasEnded);
        line.write(0, 0, appearance.messages().say(over ? Message.of("race.over") : playback.status()), StyleRole.TEXT);
    }

    private <S> void drawLane(Canvas canvas, SearchDisplay<S> display, List<TraceSearch.Lane> lanes, int index) {
        TraceSearch.Lane lane = lanes.get(index);
        S state = display.handles().cast(lane.snapshot().state());
        Dimensions dimensions = course.notation().dimensions();
        Map<Square, Cell> cells = new HashMap<>(display.pieces(state));
        if (lane.hasWon()) {
            cells.replaceAll((square, cell) ->
                    cell.withHighlight(cell.glyph().isPresent() ? StyleRole.GOOD_SQUARE : StyleRole.LIGHT_SQUARE));
        }
        BoardWidget board = boards.computeIfAbsent(index, any -> display.board(course.notation()));
        lane.snapshot().lastStep().ifPresent(step -> board.reveal(step.square()));
        Canvas text = board.drawAbove(canvas, TEXT_LINES, square -> cells.getOrDefault(square, Cell.EMPTY));
        Contender contender = course.contenders().get(index);
        Messages messages = appearance.messages();
        long ahead = lanes.stream()
                .filter(other -> other.hasWon() && other.effort() < lane.effort())
                .count();
        text.write(0, 0, messages.say(contender.name()), StyleRole.ACCENT);
        text.write(0, 1, contender.detail().map(messages::say).orElse(""), StyleRole.FAINT);
        text.write(
                0,
                2,
                messages.say(
                        "race.effort",
                        lane.effort(),
                        display.counters(state).get(0).label()),
                StyleRole.STRONG);
        Message standing = lane.hasWon()
                ? Message.of("race.place", ahead + 1)
                : lane.hasEnded() ? Message.of("race.failed") : display.progress(state, dimensions);
        text.write(
                0,
                3,
                messages.say(standing),
                lane.hasWon() ? StyleRole.GOOD : lane.hasEnded() ? StyleRole.BAD : StyleRole.TEXT);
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
            race = newRace();
            playback = playback.forSearch(race::lanes);
        } else {
            return playback.changeSpeed(key);
        }
        return true;
    }

    private void play(boolean atFullSpeed) {
        playback.play(race::run, atFullSpeed);
    }
}
