package dev.boardwalk.adapter.tui;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.screen.TerminalScreen;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.adapter.tui.screen.Host;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The stack of open screens. It passes keys to the top one, and acts on those that it leaves. */
final class Shell implements Host {
    private final Workers workers;
    private final Deque<View> views = new ArrayDeque<>();
    private final Queue<KeyStroke> waitingKeys = new ArrayDeque<>();
    private final AtomicBoolean stale = new AtomicBoolean(true);
    private boolean awaiting;
    private boolean helping;
    private boolean ringing;

    Shell(Workers workers) {
        this.workers = workers;
    }

    @Override
    public void open(View view) {
        views.push(view);
    }

    @Override
    public void bell() {
        ringing = true;
    }

    @Override
    public void repaint() {
        stale.set(true);
    }

    @Override
    public <T> Job start(Supplier<T> work, Consumer<T> then) {
        return workers.start(work, then);
    }

    @Override
    public <T> void await(Supplier<T> work, Consumer<T> then) {
        awaiting = true;
        workers.start(work, result -> {
            awaiting = false;
            then.accept(result);
        });
    }

    boolean isOpen() {
        return !views.isEmpty();
    }

    void press(KeyStroke key) {
        // Esc and a quick key after it arrive as that key with Alt.
        if (key.isAltDown() && Keys.is(key, KeyType.Character)) {
            waitingKeys.add(new KeyStroke(KeyType.Escape));
            waitingKeys.add(new KeyStroke(key.getCharacter(), key.isCtrlDown(), false));
        } else if (!(key instanceof MouseAction) || Keys.click(key).isPresent()) {
            waitingKeys.add(key);
        }
    }

    void handleKeys() {
        while (isOpen() && !awaiting && !waitingKeys.isEmpty()) {
            handle(waitingKeys.remove());
            repaint();
        }
    }

    private void handle(KeyStroke key) {
        if (helping) {
            helping = false;
        } else if (!views.element().handle(key)) {
            helping = Keys.is(key, '?');
            if (Keys.is(key, KeyType.Escape) || Keys.is(key, 'q')) {
                views.pop().leave();
            }
        }
    }

    /** Brings the screen up to date, if anything has changed. */
    void show(TerminalScreen screen, Frame frame, Look look) throws IOException {
        if (isOpen() && stale.getAndSet(false)) {
            frame.draw(Canvas.of(screen, look), views.element(), views.size() == 1, helping);
            screen.refresh();
        }
        if (ringing) {
            ringing = false;
            screen.getTerminal().bell();
        }
    }
}
