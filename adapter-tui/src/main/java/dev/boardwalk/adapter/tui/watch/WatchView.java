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
import dev.boardwalk.adapter.tui.widget.InputLine;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.model.trace.Snapshot;
import dev.boardwalk.application.model.trace.SteppedSearch;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.StepKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The screen on which any search is watched. The user can play it, pause it, and step it forwards and back.
 *
 * <p>Each {@link Contender} is one algorithm that the user can switch to. A {@link Playback} takes the steps at the
 * chosen speed, and a {@link SearchPainter} draws the result.
 */
final class WatchView implements View {
    private static final int DEFAULT_SPEED_INDEX = 1;
    private static final int STEPS_PER_PAGE = 100;

    private static final int LONGEST_OPTIONS = 120;

    private final Appearance appearance;
    private final ScreenText text;
    private final Dimensions dimensions;
    private final SearchPainter painter;
    private final List<Contender> strategies;
    private final ScreenHost host;
    private final InputLine options = new InputLine(LONGEST_OPTIONS);
    private boolean isEditing;
    private Optional<Message> error = Optional.empty();
    private Optional<RunSettings> settings;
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
        this.host = host;
        settings = strategies.get(0).settings().get();
        search = strategies.get(0).starter().apply(settings);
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
        if (settings.isPresent()) {
            keys.addAll(3, List.of(new KeyHelp("e", "key.edit-run"), new KeyHelp("y", "key.copy-run")));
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
        if (isEditing) {
            options.draw(line, appearance.say("watch.edit"), StyleRole.ACCENT);
            error.map(appearance.messages()::say).ifPresent(why -> {
                Canvas bottom = body.below(body.height() - body.wrap(why).size());
                bottom.fill(StyleRole.TEXT);
                bottom.paragraph(0, why, StyleRole.BAD);
            });
            return;
        }
        Snapshot<?> shown = playback.shown();
        boolean gaveUp =
                shown.lastStep().filter(step -> step.kind() == StepKind.GIVE_UP).isPresent();
        Message status = gaveUp
                ? Message.of("watch.gave-up")
                : shown.finished() ? Message.of("watch.finished", shown.solutions()) : playback.status();
        int end = line.write(0, 0, appearance.messages().say(status), gaveUp ? StyleRole.BAD : StyleRole.TEXT);
        settings.map(RunSettings::asOptions)
                .ifPresent(
                        text -> line.write(Math.max(end + 2, line.width() - text.length()), 0, text, StyleRole.FAINT));
    }

    @Override
    public boolean handle(KeyStroke key) {
        if (settings.isPresent() && handleSettings(key, settings.get())) {
            return true;
        }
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
            playUntil(search.goal(), /* atFullSpeed= */ false);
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
        startWith(strategies.get(chosen).settings().get());
    }

    private void startWith(Optional<RunSettings> wanted) {
        search = strategies.get(chosen).starter().apply(wanted);
        settings = wanted;
        playback = playback.forSearch(search::snapshot);
    }

    /** Returns whether the key edited or copied the seed and the parameters. */
    private boolean handleSettings(KeyStroke key, RunSettings current) {
        error = Optional.empty();
        if (isEditing && Keys.is(key, KeyType.Enter)) {
            try {
                startWith(Optional.of(current.read(options.text())));
                isEditing = false;
            } catch (BadInputException e) {
                error = Optional.of(e.explanation());
            } catch (MachineException e) {
                error = Optional.of(e.explanation());
            }
        } else if (isEditing) {
            isEditing = !Keys.is(key, KeyType.Escape);
            options.edit(key);
        } else if (Keys.is(key, 'e')) {
            playback.pause();
            options.set(current.asOptions());
            isEditing = true;
        } else if (Keys.is(key, 'y')) {
            host.copy(current.asCommand(dimensions.rows()));
        } else {
            return false;
        }
        return true;
    }
}
