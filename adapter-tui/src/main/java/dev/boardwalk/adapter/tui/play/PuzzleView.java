package dev.boardwalk.adapter.tui.play;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Ink;
import dev.boardwalk.adapter.tui.screen.Context;
import dev.boardwalk.adapter.tui.screen.Host;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Entry;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.adapter.tui.widget.Menu;
import dev.boardwalk.application.explain.GameNames;
import dev.boardwalk.application.port.in.Match;
import dev.boardwalk.application.port.in.Puzzling;
import dev.boardwalk.application.port.out.GameKind;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.queens.puzzle.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** Choosing a puzzle: a new one of some level, or one by its ID. */
final class PuzzleView implements View {
    private static final int LONGEST_ID = 700;

    private final Context context;
    private final int size;
    private final Games games;
    private final Menu menu = new Menu();
    private final Entry entry = new Entry(LONGEST_ID);
    private Host.Job making = Host.Job.NONE;
    private Optional<Message> complaint = Optional.empty();

    PuzzleView(Context context, int size) {
        this.context = context;
        this.size = size;
        games = new Games(context);
    }

    @Override
    public String name() {
        return "puzzle";
    }

    @Override
    public String subtitle() {
        return Dimensions.square(size).toString();
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(
                new KeyHelp(context.glyphs(Glyph.DOWN, Glyph.UP), "key.choose"),
                new KeyHelp("Enter", "key.open"),
                new KeyHelp("0-9", "key.id"));
    }

    private List<Menu.Item> items() {
        return Arrays.stream(Level.values())
                .map(level -> {
                    Optional<Match> saved = games.saved(GameKind.of(level), Dimensions.square(size));
                    return new Menu.Item(
                            context.say(saved.isPresent() ? "puzzle.resume" : "puzzle.new", GameNames.of(level)),
                            () -> saved.ifPresentOrElse(games::replaceWith, () -> make(level)));
                })
                .toList();
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        Canvas page = body.centred(56, 15);
        int y = page.paragraph(0, context.say("puzzle.about"), Ink.TEXT) + 1;
        y += menu.draw(page.below(y), items()) + 1;
        y = page.paragraph(
                        y,
                        context.say("puzzle.needs."
                                + List.of(Level.values())
                                        .get(menu.selected())
                                        .name()
                                        .toLowerCase(Locale.ROOT)),
                        Ink.FAINT)
                + 1;
        if (!making.equals(Host.Job.NONE)) {
            page.paragraph(y, context.say("puzzle.making"), Ink.ACCENT);
        } else if (complaint.isPresent()) {
            page.paragraph(y, context.messages().say(complaint.get()), Ink.BAD);
        }
        entry.draw(line, context.say("puzzle.ask"), Ink.TEXT);
    }

    @Override
    public boolean handle(KeyStroke key) {
        if (!entry.isEmpty() && Keys.is(key, KeyType.Enter)) {
            String id = entry.take();
            fetch(() -> context.useCases().puzzling().open(id));
            return true;
        }
        return ((!entry.isEmpty() || Keys.isDigit(key)) && entry.edit(key)) || menu.handle(key, items());
    }

    void make(Level level) {
        menu.select(List.of(Level.values()).indexOf(level));
        fetch(() -> {
            List<Puzzling.Puzzle> made = new ArrayList<>();
            context.useCases()
                    .puzzling()
                    .make(new Puzzling.Request(size, level, 1, OptionalLong.empty(), Optional.empty()), made::add);
            return made.get(0);
        });
    }

    private void fetch(Supplier<Puzzling.Puzzle> puzzle) {
        making.cancel();
        making = context.host()
                .attempt(
                        puzzle,
                        found -> games.replaceWith(context.useCases().playing().newGame(found)),
                        why -> {
                            making = Host.Job.NONE;
                            complaint = Optional.of(why);
                        });
    }

    @Override
    public void leave() {
        making.cancel();
    }
}
