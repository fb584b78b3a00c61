package dev.boardwalk.adapter.tui.watch;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Context;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.TraceSearch;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.BacktrackingStepper;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A search to watch: turns keys into steps. */
public final class WatchView implements View {
    private static final int USUAL_SPEED = 1;
    private static final int PAGE = 100;
    private static final List<MoveOrder> ORDERS = List.of(MoveOrder.values());

    private final Context context;
    private final SquareNotation notation;
    private final ScenePainter painter;
    private final Function<MoveOrder, TraceSearch.Search> searches;
    private Optional<MoveOrder> order;
    private TraceSearch.Search search;
    private Playback<TraceSearch.Scene> playback;

    private WatchView(
            Context context,
            SquareNotation notation,
            Optional<MoveOrder> order,
            Function<MoveOrder, TraceSearch.Search> searches) {
        this.context = context;
        this.notation = notation;
        this.order = order;
        this.searches = searches;
        painter = new ScenePainter(context, notation, order.isPresent());
        search = searches.apply(order.orElse(MoveOrder.PLAIN));
        playback = new Playback<>(context.host(), search::scene, USUAL_SPEED);
    }

    public static WatchView ofQueens(Context context, int size) {
        return new WatchView(
                context,
                SquareNotation.forQueens(size, context.coords()),
                Optional.empty(),
                order -> context.useCases().watching().queens(QueensProblem.empty(size)));
    }

    public static WatchView ofKnight(Context context, Dimensions board, Square start) {
        return new WatchView(
                context,
                SquareNotation.forKnight(board, context.coords()),
                Optional.of(MoveOrder.STATIC),
                order -> context.useCases().watching().knight(board, start, order));
    }

    @Override
    public String name() {
        return order.isPresent() ? "watch-knight" : "watch-queens";
    }

    @Override
    public String subtitle() {
        return order.map(chosen -> context.say("tour.strategy", chosen.name().toLowerCase(Locale.ROOT)) + " (s)  ")
                        .orElse("")
                + notation.dimensions();
    }

    @Override
    public List<KeyHelp> keys() {
        List<KeyHelp> keys = new ArrayList<>(List.of(
                new KeyHelp("Space", playback.isPlaying() ? "key.pause" : "key.play"),
                new KeyHelp(context.glyphs(Glyph.LEFT, Glyph.RIGHT), "key.step"),
                new KeyHelp("+-", "key.speed"),
                new KeyHelp("n", "key.to-solution"),
                new KeyHelp("b", "key.to-backtrack"),
                new KeyHelp("r", "key.restart"),
                new KeyHelp("PgUp PgDn", "key.hundred")));
        order.ifPresent(chosen -> keys.add(5, new KeyHelp("s", "key.order")));
        return keys;
    }

    @Override
    public TerminalSize smallest() {
        return new TerminalSize(76, 20);
    }

    @Override
    public void tick() {
        playback.tick();
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        painter.paint(body, playback.shown(), Message.of(name() + ".about"));
        line.write(
                0,
                0,
                context.messages()
                        .say(
                                playback.shown().finished()
                                        ? Message.of(
                                                "watch.finished",
                                                playback.shown().counters().found())
                                        : playback.status()),
                playback.isPlaying() ? StyleRole.GOOD : StyleRole.TEXT);
    }

    @Override
    public boolean handle(KeyStroke key) {
        TraceSearch.Search current = search;
        int steps = Keys.is(key, KeyType.PageDown)
                ? PAGE
                : Keys.is(key, KeyType.PageUp)
                        ? -PAGE
                        : Keys.motion(key).map(Square::col).orElse(0);
        if (steps > 0) {
            playback.once(() -> current.forward(steps, Set.of()));
        } else if (steps < 0) {
            playback.once(() -> current.back(-steps));
        } else if (Keys.is(key, ' ') && playback.isPlaying()) {
            playback.pause();
        } else if (Keys.is(key, ' ') || Keys.is(key, KeyType.Enter)) {
            // A tour is what the knight was after. Queens go on, to list them all.
            playUntil(order.isPresent() ? Set.of(BacktrackingStepper.Action.FOUND) : Set.of(), false);
        } else if (Keys.is(key, 'n') || Keys.is(key, 'b')) {
            playUntil(
                    Set.of(Keys.is(key, 'n') ? BacktrackingStepper.Action.FOUND : BacktrackingStepper.Action.BACKTRACK),
                    true);
        } else if (Keys.is(key, 'r') || (Keys.is(key, 's') && order.isPresent())) {
            restart(Keys.is(key, 's') ? 1 : 0);
        } else {
            return playback.changeSpeed(key);
        }
        return true;
    }

    private void playUntil(Set<BacktrackingStepper.Action> until, boolean asFastAsItCan) {
        TraceSearch.Search current = search;
        playback.play(steps -> current.forward(steps, until) || current.isFinished(), asFastAsItCan);
    }

    private void restart(int ordersOn) {
        order = order.map(chosen -> ORDERS.get((ORDERS.indexOf(chosen) + ordersOn) % ORDERS.size()));
        search = searches.apply(order.orElse(MoveOrder.PLAIN));
        playback = playback.anew(search::scene);
    }
}
