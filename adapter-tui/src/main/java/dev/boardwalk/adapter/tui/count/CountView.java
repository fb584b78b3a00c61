package dev.boardwalk.adapter.tui.count;

import static java.util.Objects.requireNonNull;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.Menu;
import dev.boardwalk.application.model.count.CountProgress;
import dev.boardwalk.application.port.in.CountSolutions;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.ProgressWords;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.queens.QueensProblem;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;

/**
 * The screen that counts a board's N-Queens solutions or knight's tours. The user picks what to count, and one count at
 * a time runs in the background with a progress bar.
 */
public final class CountView implements View {
    private final ScreenHost host;
    private final Appearance appearance;
    private final CountSolutions countSolutions;
    private final Dimensions board;
    private final Menu menu = new Menu();
    private final Map<Kind, BigInteger> counts = new EnumMap<>(Kind.class);
    private Optional<Running> running = Optional.empty();
    private Optional<Message> remark = Optional.empty();

    private enum Kind {
        QUEENS,
        DISTINCT,
        TOURS,
        CLOSED
    }

    private record Running(ScreenHost.Job job, AtomicReference<Optional<CountProgress>> progress) {}

    public CountView(ScreenHost host, Appearance appearance, CountSolutions countSolutions, Dimensions board) {
        this.countSolutions = countSolutions;
        this.host = host;
        this.appearance = appearance;
        this.board = board;
    }

    @Override
    public ScreenText text() {
        return ScreenText.named("count");
    }

    @Override
    public String subtitle() {
        return board.toString();
    }

    @Override
    public List<KeyHelp> keys() {
        return running.isPresent()
                ? List.of(new KeyHelp("c", "key.cancel"))
                : List.of(new KeyHelp("↑↓", "key.choose"), new KeyHelp("Enter", "key.count"));
    }

    private List<Kind> kinds() {
        return board.rows() == board.cols() ? List.of(Kind.values()) : List.of(Kind.TOURS, Kind.CLOSED);
    }

    private List<Menu.Item> items() {
        return kinds().stream()
                .map(kind -> new Menu.Item(
                        appearance.say("count.kind." + kind.name().toLowerCase(Locale.ROOT)), () -> start(kind)))
                .toList();
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Canvas page = body.centred(68, 15);
        int top = page.paragraph(0, appearance.say("count.about"), StyleRole.TEXT) + 1;
        int y = top + menu.draw(page.below(top), items()) + 1;
        int indent = items().stream()
                        .mapToInt(item -> Canvas.widthOf(item.text()))
                        .max()
                        .orElse(0)
                + 6;
        for (int i = 0; i < kinds().size(); i++) {
            String count = Optional.ofNullable(counts.get(kinds().get(i)))
                    .map(known -> appearance.say("list.one", known))
                    .orElse("");
            boolean fits = count.length() <= page.width() - indent;
            page.write(indent, top + i, fits ? count : "...", StyleRole.ACCENT);
            if (!fits && i == menu.selected() && running.isEmpty() && remark.isEmpty()) {
                page.paragraph(y, count, StyleRole.ACCENT);
            }
        }
        if (running.isPresent()) {
            drawProgress(page.below(y), requireNonNull(running.get().progress().get()));
        } else if (remark.isPresent()) {
            page.paragraph(y, appearance.messages().say(remark.get()), StyleRole.BAD);
        }
    }

    private void drawProgress(Canvas place, Optional<CountProgress> progress) {
        int filled =
                progress.map(known -> (int) (place.width() * known.share())).orElse(0);
        place.write(
                place.write(0, 0, appearance.glyphs(Glyph.FULL).repeat(filled), StyleRole.ACCENT),
                0,
                appearance.glyphs(Glyph.SHADE).repeat(place.width() - filled),
                StyleRole.FAINT);
        place.write(
                0,
                1,
                appearance.messages().say(progress.map(ProgressWords::of).orElse(Message.of("count.starting"))),
                StyleRole.TEXT);
    }

    @Override
    public boolean handle(KeyStroke key) {
        remark = Optional.empty();
        if (running.isPresent() && (Keys.is(key, 'c') || Keys.is(key, KeyType.Escape))) {
            onClose();
            remark = Optional.of(Message.of("count.cancelled"));
            return true;
        }
        return running.isEmpty() && menu.handle(key, items());
    }

    private void start(Kind kind) {
        AtomicReference<Optional<CountProgress>> progress = new AtomicReference<>(Optional.empty());
        ScreenHost.Job job = host.startOrReport(
                () -> count(kind, progress),
                count -> {
                    running = Optional.empty();
                    count.forEach(found -> counts.put(kind, found));
                },
                why -> {
                    running = Optional.empty();
                    remark = Optional.of(why);
                });
        running = Optional.of(new Running(job, progress));
    }

    private List<BigInteger> count(Kind kind, AtomicReference<Optional<CountProgress>> progress) {
        List<BigInteger> found = new ArrayList<>();
        CountSolutions.Listener listener = new CountSolutions.Listener() {
            @Override
            public void counted(Dimensions counted, BigInteger count) {
                found.add(count);
            }

            @Override
            public void progressed(CountProgress now) {
                progress.set(Optional.of(now));
                host.repaint();
            }
        };

        if (kind == Kind.QUEENS || kind == Kind.DISTINCT) {
            countSolutions.countQueens(
                    CountSolutions.QueensRequest.of(QueensProblem.empty(board.rows()), kind == Kind.DISTINCT),
                    listener);
        } else {
            countSolutions.countTours(
                    new CountSolutions.ToursRequest(
                            Board.rectangle(board),
                            Optional.empty(),
                            kind == Kind.CLOSED,
                            OptionalInt.empty(),
                            Optional.empty(),
                            Optional.empty()),
                    listener);
        }
        return found;
    }

    @Override
    public void onClose() {
        running.ifPresent(count -> count.job().cancel());
        running = Optional.empty();
    }
}
