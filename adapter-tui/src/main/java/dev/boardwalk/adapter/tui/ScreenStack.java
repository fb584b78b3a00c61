package dev.boardwalk.adapter.tui;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.screen.TerminalScreen;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.screen.ScreenHost;
import dev.boardwalk.adapter.tui.screen.View;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.ClickTargets;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.model.settings.Settings;
import dev.boardwalk.application.text.Message;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Keeps the stack of open screens, and draws the top one. Keys go to that screen first. If it does not use a key,
 * {@code ?} shows the help, and Esc or {@code q} closes the screen.
 */
@Singleton
public final class ScreenStack implements ScreenHost {
    private final BackgroundJobs jobs;
    private final Deque<View> views = new ArrayDeque<>();
    private final Queue<KeyStroke> waitingKeys = new ArrayDeque<>();
    private final ClickTargets clickTargets = new ClickTargets();
    private final AtomicBoolean needsRepaint = new AtomicBoolean(true);
    private final Queue<Message> notices = new ConcurrentLinkedQueue<>();
    /** A disk error comes up again with every move. So a notice that names something, such as a file, is shown only once. */
    private final Set<Message> reportedNotices = ConcurrentHashMap.newKeySet();

    private Optional<Message> notice = Optional.empty();
    /** The screen that the latest key closed, if that key was q. The q may begin the word "quit". */
    private Optional<View> closedByQ = Optional.empty();

    private boolean keysOnHold;
    private boolean showingHelp;
    /** Whether the knight's path is drawn as a line, and not as the numbers of its steps. Until that is chosen, each screen decides. */
    private Optional<Boolean> chosenLine = Optional.empty();

    private TerminalSize terminalSize = new TerminalSize(80, 24);

    private Optional<String> toCopy = Optional.empty();
    private boolean bellRequested;

    @Inject
    public ScreenStack(BackgroundJobs jobs) {
        this.jobs = jobs;
    }

    @Override
    public void open(View view) {
        views.push(view);
    }

    @Override
    public void close() {
        views.pop().onClose();
    }

    @Override
    public void showNotice(Message message) {
        if (message.arguments().isEmpty() || reportedNotices.add(message)) {
            notices.add(message);
            repaint();
        }
    }

    @Override
    public void save(Runnable saveAction) {
        jobs.save(saveAction);
    }

    @Override
    public <T> Job startOrReport(Supplier<T> work, Consumer<T> onResult, Consumer<Message> onFailure) {
        // The background thread returns what the UI thread is then to do: pass on the result, or report the failure.
        Function<Message, Runnable> reportFailure = why -> () -> {
            bell();
            onFailure.accept(why);
        };
        return jobs.<Runnable>start(
                () -> {
                    try {
                        T result = work.get();
                        return () -> onResult.accept(result);
                    } catch (BadInputException e) {
                        return reportFailure.apply(e.explanation());
                    } catch (MachineException e) {
                        return reportFailure.apply(e.explanation());
                    } catch (OutOfMemoryError e) {
                        return reportFailure.apply(
                                Message.of("out-of-memory", Runtime.getRuntime().maxMemory() >> 20));
                    }
                },
                Runnable::run);
    }

    @Override
    public void bell() {
        bellRequested = true;
    }

    @Override
    public void copy(String text) {
        toCopy = Optional.of(text);
        notices.add(Message.of("copied", text));
    }

    /** Returns the text that a screen has asked to have copied, once. */
    Optional<String> takeTextToCopy() {
        Optional<String> text = toCopy;
        toCopy = Optional.empty();
        return text;
    }

    @Override
    public void repaint() {
        needsRepaint.set(true);
    }

    @Override
    public <T> Job start(Supplier<T> work, Consumer<T> onResult) {
        return jobs.start(work, onResult);
    }

    @Override
    public <T> void startHoldingKeys(Supplier<T> work, Consumer<T> onResult) {
        keysOnHold = true;
        jobs.start(work, result -> {
            keysOnHold = false;
            onResult.accept(result);
        });
    }

    void preferNumbers() {
        chosenLine = Optional.of(false);
    }

    private boolean prefersLine() {
        return chosenLine.orElseGet(() -> !views.element().opensOnNumbers(terminalSize));
    }

    boolean isOpen() {
        return !views.isEmpty();
    }

    void press(KeyStroke key) {
        // A terminal sends Alt+x as Esc and x, so Esc with a quick key after it arrives as that key with Alt.
        if (key.isAltDown() && Keys.is(key, KeyType.Character)) {
            waitingKeys.add(new KeyStroke(KeyType.Escape));
            waitingKeys.add(new KeyStroke(key.getCharacter(), key.isCtrlDown(), false));
        } else if (Keys.is(key, '！') || Keys.is(key, '？')) {
            // A Chinese keyboard types these in place of the keys for a hint and for the help.
            waitingKeys.add(new KeyStroke(Keys.is(key, '！') ? '!' : '?', false, false));
        } else if (!(key instanceof MouseAction)
                || Keys.click(key).isPresent()
                || Keys.wheel(key) != 0
                || isMarking(key)) {
            waitingKeys.add(key);
        }
    }

    /** Whether it is a drag or a right click, with which players put crosses and queens on a puzzle. */
    private static boolean isMarking(KeyStroke key) {
        return Keys.drag(key).isPresent() || Keys.rightClick(key).isPresent();
    }

    void closeAll() {
        while (isOpen()) {
            close();
        }
    }

    void handleKeys() {
        while (isOpen() && !keysOnHold && !waitingKeys.isEmpty()) {
            KeyStroke key = waitingKeys.remove();
            if (!isMarking(key) || (!showingHelp && views.element().takesMarksByMouse())) {
                notice = Optional.empty();
                Optional<Runnable> clicked = Keys.click(key).flatMap(clickTargets::actionAt);
                // The key may change the screen, so the buttons that were drawn last must not act again.
                clickTargets.clear();
                clicked.ifPresentOrElse(Runnable::run, () -> handle(key));
                repaint();
            }
        }
        if (isOpen()) {
            views.element().tick();
        }
    }

    /** The help lists the keys that the footer has no room for, so a click there closes it and presses the key. */
    private void pressClickedKey(KeyStroke key) {
        showingHelp = false;
        handle(key);
    }

    private void handle(KeyStroke key) {
        Optional<View> typingQuit =
                closedByQ.filter(view -> Keys.is(key, 'u') && view.prompt().isPresent());
        closedByQ = Optional.empty();
        if (typingQuit.isPresent()) {
            open(typingQuit.get());
            typingQuit.flatMap(View::prompt).ifPresent(prompt -> prompt.set("qu"));
        } else if (showingHelp) {
            showingHelp = false;
        } else if (Keys.is(key, '#') && views.element().showsPath()) {
            chosenLine = Optional.of(!prefersLine());
        } else if (!views.element().handle(key)) {
            showingHelp = Keys.is(key, '?');
            if (Keys.is(key, KeyType.Escape) || Keys.is(key, 'q')) {
                closedByQ = Optional.of(views.element()).filter(view -> Keys.is(key, 'q'));
                close();
            }
        }
    }

    /** Brings the screen up to date, if anything has changed. */
    void show(TerminalScreen screen, Appearance appearance, Settings settings) throws IOException {
        if (isOpen() && needsRepaint.getAndSet(false)) {
            terminalSize = screen.getTerminalSize();
            notice = notice.or(() -> Optional.ofNullable(notices.poll()));
            clickTargets.clear();
            Canvas canvas = Canvas.of(screen, appearance.look().preferringLine(prefersLine()), clickTargets);
            WindowChrome chrome = new WindowChrome(appearance.messages(), this::pressClickedKey);
            chrome.draw(canvas, views.element(), views.size() == 1, showingHelp);
            notice.ifPresent(message -> chrome.notice(canvas, message));
            screen.refresh();
        }
        if (bellRequested && settings.bell()) {
            screen.getTerminal().bell();
        }
        bellRequested = false;
    }
}
