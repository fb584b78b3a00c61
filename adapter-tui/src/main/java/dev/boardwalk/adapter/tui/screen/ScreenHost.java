package dev.boardwalk.adapter.tui.screen;

import dev.boardwalk.application.text.Message;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The services that a screen gets from the UI around it: opening and closing screens, notices and background jobs. */
public interface ScreenHost {
    void open(View view);

    /** Closes the screen on top. */
    void close();

    void bell();

    /** Puts a text on the clipboard. It is shown too, since not every terminal allows that. */
    void copy(String text);

    /** Shows a notice until the next key. Any thread may call this. */
    void showNotice(Message notice);

    /** Runs a save off the UI thread. Saves run in order, and get a few seconds to finish when the UI ends. */
    void save(Runnable saveAction);

    /** Asks for a redraw. Any thread may call this. */
    void repaint();

    /**
     * Runs {@code work} in the background, then passes its result to {@code onResult} on the UI thread, unless the job
     * has been cancelled.
     */
    <T> Job start(Supplier<T> work, Consumer<T> onResult);

    /**
     * Works like {@link #start}, for work that may reject its input or be too much for the machine, as when memory runs
     * out. {@code onFailure} is then told why.
     */
    <T> Job startOrReport(Supplier<T> work, Consumer<T> onResult, Consumer<Message> onFailure);

    /** Works like {@link #start}, for brief work. Keys are held back until it ends, so typing ahead loses nothing. */
    <T> void startHoldingKeys(Supplier<T> work, Consumer<T> onResult);

    /** A handle with which background work can be cancelled. */
    @FunctionalInterface
    interface Job {
        Job NONE = () -> {};

        void cancel();
    }
}
