package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.text.Message;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a screen can ask of the UI around it. */
public interface ScreenHost {
    void open(View view);

    /** Closes the screen on top. */
    void close();

    void bell();

    /** Shows a notice until the next key. Any thread may call this. */
    void showNotice(Message notice);

    /** Stores something off the UI thread, after all that was asked before, and before the UI ends. */
    void save(Runnable saveAction);

    /** Asks for a redraw. Any thread may call this. */
    void repaint();

    /** Does work off the UI thread, then hands its result over on it, unless the job has been cancelled. */
    <T> Job start(Supplier<T> work, Consumer<T> onResult);

    /** The same for work that may be refused, or be too much for the machine. {@code otherwise} hears why. */
    <T> Job attempt(Supplier<T> work, Consumer<T> onResult, Consumer<Message> onFailure);

    /** The same for brief work. Keys pressed meanwhile wait, so typing ahead loses nothing. */
    <T> void await(Supplier<T> work, Consumer<T> onResult);

    /** Work under way. */
    @FunctionalInterface
    interface Job {
        Job NONE = () -> {};

        void cancel();
    }
}
