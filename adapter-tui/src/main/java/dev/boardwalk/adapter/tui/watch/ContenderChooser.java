package dev.boardwalk.adapter.tui.watch;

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
import dev.boardwalk.adapter.tui.widget.Menu;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The screen on which the user ticks the two or three searches that are to race. The first three are ticked at first. */
final class ContenderChooser implements View {
    private static final int FEWEST = 2;
    private static final int MOST = 3;

    private final ScreenHost host;
    private final Appearance appearance;
    private final ScreenText text;
    private final List<Contender> contenders;
    private final Consumer<List<Contender>> onStart;
    private final Menu menu = new Menu();

    /** The ticked searches, the one that was ticked longest ago first. */
    private final List<Contender> ticked;

    ContenderChooser(
            ScreenHost host,
            Appearance appearance,
            ScreenText text,
            List<Contender> contenders,
            Consumer<List<Contender>> onStart) {
        this.host = host;
        this.appearance = appearance;
        this.text = text;
        this.contenders = contenders;
        this.onStart = onStart;
        ticked = new ArrayList<>(contenders.subList(0, Math.min(MOST, contenders.size())));
    }

    @Override
    public ScreenText text() {
        return text;
    }

    @Override
    public List<KeyHelp> keys() {
        return List.of(new KeyHelp("↑↓", "key.choose"), new KeyHelp("Enter", "key.tick"));
    }

    private List<Menu.Item> items() {
        List<Menu.Item> items =
                new ArrayList<>(List.of(new Menu.Item(appearance.say("race-queens.start"), this::start)));
        for (Contender contender : contenders) {
            items.add(new Menu.Item(
                    (ticked.contains(contender) ? "[x] " : "[ ] ")
                            + appearance.messages().say(contender.fullName()),
                    items.size() == 1,
                    () -> toggle(contender)));
        }
        return items;
    }

    private void toggle(Contender contender) {
        if (!ticked.remove(contender)) {
            ticked.add(contender);
        }
        if (ticked.size() > MOST) {
            ticked.remove(0);
        }
    }

    private void start() {
        if (ticked.size() < FEWEST) {
            host.bell();
        } else {
            onStart.accept(contenders.stream().filter(ticked::contains).toList());
        }
    }

    @Override
    public void draw(Canvas body, Canvas line) {
        menu.draw(body.centred(48, contenders.size() + 2), items());
        line.write(0, 0, appearance.say("race-queens.ask"), ticked.size() < FEWEST ? StyleRole.BAD : StyleRole.TEXT);
    }

    @Override
    public boolean handle(KeyStroke key) {
        return menu.handle(Keys.is(key, ' ') ? new KeyStroke(KeyType.Enter) : key, items());
    }
}
