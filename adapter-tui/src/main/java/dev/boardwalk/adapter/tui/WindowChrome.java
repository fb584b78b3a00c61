package dev.boardwalk.adapter.tui;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.game.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Draws what surrounds every screen: the title bar, the footer of keys, notices, and the help that {@code ?} shows. */
final class WindowChrome {
    private static final TerminalSize MIN_SIZE_FOR_HELP = new TerminalSize(60, 22);
    private static final int HELP_WIDTH = 76;
    private static final int KEY_COLUMN_WIDTH = 11;
    private static final int KEYS_BEFORE_PATH_KEY = 4;
    private static final String GAP = "  ";

    private final Messages messages;

    private final KeyNames keyNames;

    /** {@code press} is given the key whose name the user has clicked. */
    WindowChrome(Messages messages, Consumer<KeyStroke> press) {
        keyNames = new KeyNames(press);
        this.messages = messages;
    }

    void draw(Canvas screen, View view, boolean atHome, boolean showingHelp) {
        screen.fill(StyleRole.TEXT);
        TerminalSize smallest = showingHelp ? MIN_SIZE_FOR_HELP : view.minimumSize();
        if (screen.width() < smallest.getColumns() || screen.height() < smallest.getRows()) {
            screen.paragraph(0, messages.say("too-small", smallest.getColumns(), smallest.getRows()), StyleRole.TEXT);
            return;
        }
        drawTitle(screen.part(0, 0, screen.width(), 1), view);
        Canvas body = screen.part(1, 1, screen.width() - 2, screen.height() - 3);
        Canvas footer = screen.below(screen.height() - 1);
        List<KeyHelp> globalKeys =
                List.of(new KeyHelp("?", "key.help"), new KeyHelp("Esc", atHome ? "key.quit" : "key.back"));
        if (showingHelp) {
            drawHelp(body, view, globalKeys);
            footer.fill(StyleRole.BAR);
            footer.write(1, 0, messages.say("help.footer"), StyleRole.BAR);
        } else {
            view.draw(body, screen.part(1, screen.height() - 2, screen.width() - 2, 1));
            drawFooter(footer, keysOf(view, screen.look()), globalKeys);
        }
    }

    private static List<KeyHelp> keysOf(View view, Look look) {
        List<KeyHelp> keys = new ArrayList<>(view.keys());
        if (view.showsPath() && look.hasHalfBlocks()) {
            keys.add(
                    Math.min(keys.size(), KEYS_BEFORE_PATH_KEY),
                    new KeyHelp("#", look.prefersLine() ? "key.numbers" : "key.line"));
        }
        return keys;
    }

    /** Draws a notice over the top of the screen, where it hides least. */
    void notice(Canvas screen, Message notice) {
        List<String> lines = screen.part(1, 0, screen.width() - 2, 1).wrap(messages.say(notice));
        Canvas banner = screen.part(0, 0, screen.width(), lines.size());
        banner.fill(StyleRole.SELECTED);
        for (int y = 0; y < lines.size(); y++) {
            banner.write((screen.width() - Canvas.widthOf(lines.get(y))) / 2, y, lines.get(y), StyleRole.SELECTED);
        }
    }

    private void drawTitle(Canvas bar, View view) {
        bar.fill(StyleRole.BAR);
        bar.write(
                bar.write(1, 0, "Boardwalk" + GAP, StyleRole.BAR_KEY),
                0,
                messages.say(view.text().title()),
                StyleRole.BAR);
        bar.write(bar.width() - 1 - Canvas.widthOf(view.subtitle()), 0, view.subtitle(), StyleRole.BAR);
    }

    /** Draws as many of the screen's own keys as fit, and on the right the keys that every screen has. */
    private void drawFooter(Canvas bar, List<KeyHelp> screenKeys, List<KeyHelp> globalKeys) {
        bar.fill(StyleRole.BAR);
        int right = bar.width() + 1 - globalKeys.stream().mapToInt(this::width).sum();
        int x = 1;
        for (KeyHelp key : screenKeys) {
            if (x + width(key) > right) {
                break;
            }
            x = drawKey(bar, x, key);
        }
        for (KeyHelp key : globalKeys) {
            right = drawKey(bar, right, key);
        }
    }

    private int width(KeyHelp key) {
        return Canvas.widthOf(key.key() + " " + messages.say(key.label()) + GAP);
    }

    private int drawKey(Canvas bar, int x, KeyHelp key) {
        keyNames.write(bar.part(x, 0, width(key) - GAP.length(), 1), key.key(), StyleRole.BAR_KEY);
        return bar.write(x + key.key().length() + 1, 0, messages.say(key.label()) + GAP, StyleRole.BAR);
    }

    private void drawHelp(Canvas body, View view, List<KeyHelp> globalKeys) {
        Canvas page = body.part(Math.max(0, (body.width() - HELP_WIDTH) / 2), 1, HELP_WIDTH, body.height());
        int y = page.paragraph(0, messages.say(view.text().about()), StyleRole.STRONG) + 1;
        Canvas explanations = page.part(KEY_COLUMN_WIDTH, 0, page.width(), page.height());
        for (KeyHelp key : Stream.concat(keysOf(view, body.look()).stream(), globalKeys.stream())
                .toList()) {
            keyNames.write(page.part(0, y, page.width(), 1), key.key(), StyleRole.ACCENT);
            y = explanations.paragraph(
                    y,
                    messages.say(key.label() + ".help", Score.PER_MOVE, Score.PER_UNDO, Score.PER_HINT),
                    StyleRole.TEXT);
        }
    }
}
