package dev.boardwalk.adapter.tui.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import com.googlecode.lanterna.terminal.Terminal;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import com.googlecode.lanterna.terminal.virtual.VirtualTerminalListener;
import dev.boardwalk.adapter.tui.terminal.TerminalSource;
import dev.boardwalk.adapter.tui.widget.Canvas;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Runs the UI on a virtual terminal, and uses it as a person would. */
public final class VirtualUser implements AutoCloseable {
    /** The home screen's lines, in order. */
    public static final List<String> PROGRAMS = List.of(
            "game",
            "knight-game",
            "puzzle",
            "regions",
            "shape",
            "watch-queens",
            "watch-knight",
            "race-queens",
            "race",
            "solutions",
            "tour",
            "count",
            "scores",
            "settings");

    public final AtomicInteger bells = new AtomicInteger();
    public final List<String> copied = new CopyOnWriteArrayList<>();
    public final AtomicBoolean closed = new AtomicBoolean();
    public final DefaultVirtualTerminal terminal = new DefaultVirtualTerminal(new TerminalSize(80, 24));
    public final CompletableFuture<Boolean> interrupted;
    private volatile String frame = "";

    /** Starts the UI. {@code ui} runs it on the terminal that it is given, and returns whether Ctrl-C ended it. */
    public VirtualUser(Predicate<TerminalSource> ui) {
        terminal.addVirtualTerminalListener(new VirtualTerminalListener() {
            @Override
            public void onFlush() {
                frame = read();
            }

            @Override
            public void onBell() {
                bells.incrementAndGet();
            }

            @Override
            public void onClose() {
                closed.set(true);
            }

            @Override
            public void onResized(Terminal resized, TerminalSize size) {}
        });
        interrupted = CompletableFuture.supplyAsync(
                () -> ui.test(new TerminalSource() {
                    @Override
                    public Terminal open() {
                        return terminal;
                    }

                    @Override
                    public void copy(String text) {
                        copied.add(text);
                    }
                }),
                work -> new Thread(work).start());
    }

    /** Opens a program from the top of a home screen that offers no saved game. */
    public VirtualUser opens(String program) {
        return types("j".repeat(PROGRAMS.indexOf(program)) + "\n");
    }

    /** Types text, in which a line break is Enter and an escape character is Esc. */
    public VirtualUser types(String text) {
        text.chars()
                .forEach(key -> terminal.addInput(
                        switch (key) {
                            case '\n' -> new KeyStroke(KeyType.Enter);
                            case '\033' -> new KeyStroke(KeyType.Escape);
                            default -> new KeyStroke((char) key, false, false);
                        }));
        return this;
    }

    public VirtualUser presses(KeyType... keys) {
        Arrays.stream(keys).map(KeyStroke::new).forEach(terminal::addInput);
        return this;
    }

    /** Clicks where the axes say that a square is. */
    public VirtualUser clicks(String column, String row) {
        return mouse(MouseActionType.CLICK_DOWN, 1, column, row);
    }

    /** Waits for a text, and clicks on its first character where it last occurs on the screen. */
    public VirtualUser clicksOn(String text) {
        terminal.addInput(new MouseAction(MouseActionType.CLICK_DOWN, 1, positionOf(text)));
        return this;
    }

    public TextColor colourOf(String text) {
        return terminal.getCharacter(positionOf(text)).getForegroundColor();
    }

    private TerminalPosition positionOf(String text) {
        String shown = sees(text).frame();
        String before = shown.substring(0, shown.lastIndexOf(text));
        return new TerminalPosition(Canvas.widthOf(before.substring(before.lastIndexOf('\n') + 1)), (int)
                before.chars().filter(character -> character == '\n').count());
    }

    /** Turns the mouse wheel down by that many notches, or up if the number is negative. */
    public VirtualUser scrolls(int notches) {
        MouseActionType type = notches > 0 ? MouseActionType.SCROLL_DOWN : MouseActionType.SCROLL_UP;
        for (int notch = 0; notch < Math.abs(notches); notch++) {
            terminal.addInput(new MouseAction(type, 0, TerminalPosition.TOP_LEFT_CORNER));
        }
        return this;
    }

    public VirtualUser mouse(MouseActionType action, int button, String column, String row) {
        List<String> lines = frame.lines().toList();
        String axis = lines.stream()
                .filter(line -> line.matches(" +\\d +\\d +\\d.*"))
                .findFirst()
                .orElseThrow();
        int y = IntStream.range(lines.indexOf(axis) + 1, lines.size())
                .filter(i -> lines.get(i).strip().startsWith(row))
                .findFirst()
                .orElseThrow();
        terminal.addInput(new MouseAction(action, button, new TerminalPosition(axis.indexOf(column), y)));
        return this;
    }

    public VirtualUser sees(String... texts) {
        waitUntil(() -> Arrays.stream(texts).allMatch(frame::contains));
        assertThat(frame).contains(texts);
        return this;
    }

    public VirtualUser hears(int count) {
        waitUntil(() -> bells.get() == count);
        assertThat(bells).hasValue(count);
        return this;
    }

    public String frame() {
        return frame;
    }

    private void waitUntil(BooleanSupplier condition) {
        for (int tries = 0; tries < 1000 && !condition.getAsBoolean() && !interrupted.isDone(); tries++) {
            java.util.concurrent.locks.LockSupport.parkNanos(10_000_000);
        }
    }

    private String read() {
        StringBuilder text = new StringBuilder();
        TerminalSize size = terminal.getTerminalSize();
        for (int y = 0; y < size.getRows(); y++) {
            int x = 0;
            while (x < size.getColumns()) {
                TextCharacter character = terminal.getCharacter(x, y);
                text.append(character.getCharacterString());
                x += character.isDoubleWidth() ? 2 : 1;
            }
            text.append('\n');
        }
        return text.toString();
    }

    @Override
    public void close() {
        terminal.addInput(new KeyStroke('c', true, false));
        interrupted.exceptionally(failure -> true).join();
    }
}
