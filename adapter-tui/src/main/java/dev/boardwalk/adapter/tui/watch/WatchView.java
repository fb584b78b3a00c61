package dev.boardwalk.adapter.tui.watch;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.trace.Snapshot;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.SteppedSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.StepKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The screen on which any search is watched. The user can play it, pause it, and step it forwards and back. */
final class WatchView implements View {
    private static final int DEFAULT_SPEED_INDEX = 1;
    private static final int STEPS_PER_PAGE = 100;

    private final Appearance appearance;
    private final ScreenText text;
    private final Dimensions dimensions;
    private final SearchPainter painter;
    private final List<Contender> strategies;
    private int chosen;
    private SteppedSearch<?> search;
    private Playback<Snapshot<?>> playback;

    /** The screen opens with the first of the strategies. */
    WatchView(
            ScreenHost host,
            Appearance appearance,
            ScreenText text,
            List<SearchDisplay<?>> displays,
            SquareNotation notation,
            List<Contender> strategies) {

        this.appearance = appearance;
        this.text = text;
        this.strategies = strategies;
        dimensions = notation.dimensions();
        painter = new SearchPainter(displays, appearance.messages(), notation);
        search = strategies.get(0).starter().get();
        playback = new Playback<>(host, search::snapshot, DEFAULT_SPEED_INDEX);
    }

    @Override
    public ScreenText text() {
        return new ScreenText(text.title(), text.teaser(), painter.about(playback.shown()));
    }

    @Override
    public String subtitle() {
        return (hasChoice()
                        ? appearance.say("tour.strategy", strategies.get(chosen).fullName()) + "  "
                        : "")
                + dimensions;
    }

    private boolean hasChoice() {
        return strategies.size() > 1;
    }

    @Override
    public List<KeyHelp> keys() {
        List<KeyHelp> keys = new ArrayList<>(List.of(
                new KeyHelp("Space", playback.isPlaying() ? "key.pause" : "key.play"),
                new KeyHelp("←→", "key.step"),
                new KeyHelp("-+", "key.speed"),
                new KeyHelp("n", "key.to-solution"),
                new KeyHelp("b", "key.to-backtrack"),
                new KeyHelp("r", "key.restart"),
                new KeyHelp("PgUp PgDn", "key.hundred")));
        if (hasChoice()) {
            keys.add(2, new KeyHelp("S s", "key.order"));
        }
        return keys;
    }

    @Override
    public TerminalSize minimumSize() {
        return new TerminalSize(76, 20);
    }

    @Override
    public boolean showsPath() {
        return painter.showsPath(playback.shown());
    }

    @Override
    public void tick() {
        playback.tick();
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        painter.paint(body, playback.shown());
        Snapshot<?> shown = playback.shown();
        boolean gaveUp =
                shown.lastStep().filter(step -> step.kind() == StepKind.GIVE_UP).isPresent();
        Message status = gaveUp
                ? Message.of("watch.gave-up")
                : shown.finished() ? Message.of("watch.finished", shown.solutions()) : playback.status();
        line.write(0, 0, appearance.messages().say(status), gaveUp ? StyleRole.BAD : StyleRole.TEXT);
    }

    @Override
    public boolean handle(KeyStroke key) {
        SteppedSearch<?> current = search;
        int steps = Keys.is(key, KeyType.PageDown)
                ? STEPS_PER_PAGE
                : Keys.is(key, KeyType.PageUp)
                        ? -STEPS_PER_PAGE
                        : Keys.wheel(key) + Keys.motion(key).map(Square::col).orElse(0);
        if (steps > 0) {
            playback.pauseAndRun(() -> current.forward(steps, Set.of()));
        } else if (steps < 0) {
            playback.pauseAndRun(() -> current.back(-steps));
        } else if (Keys.is(key, ' ') && playback.isPlaying()) {
            playback.pause();
        } else if (Keys.is(key, ' ') || Keys.is(key, KeyType.Enter)) {
            playUntil(search.goal(), false);
        } else if (Keys.is(key, 'n') || Keys.is(key, 'b')) {
            playUntil(
                    Keys.is(key, 'n') ? Set.of(StepKind.FOUND) : Set.of(StepKind.BACKTRACK, StepKind.NEW_BOARD), true);
        } else if (Keys.is(key, 'r') || Keys.is(key, 's') || Keys.is(key, 'S')) {
            restart(Keys.is(key, 's') ? 1 : Keys.is(key, 'S') ? -1 : 0);
        } else {
            return playback.changeSpeed(key);
        }
        return true;
    }

    private void playUntil(Set<StepKind> until, boolean atFullSpeed) {
        SteppedSearch<?> current = search;
        playback.play(steps -> current.forward(steps, until) || current.isFinished(), atFullSpeed);
    }

    /** Starts the search again, with the strategy that is {@code strategyOffset} places later in the list. */
    private void restart(int strategyOffset) {
        chosen = Math.floorMod(chosen + strategyOffset, strategies.size());
        search = strategies.get(chosen).starter().get();
        playback = playback.forSearch(search::snapshot);
    }
}
