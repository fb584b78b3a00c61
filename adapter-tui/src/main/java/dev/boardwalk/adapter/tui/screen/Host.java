package dev.boardwalk.adapter.tui.screen;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a screen can ask of the UI around it. */
public interface Host {
    void open(View view);

    void bell();

    /** Asks for a redraw. Any thread may call this. */
    void repaint();

    /** Does work off the UI thread, then hands its result over on it, unless the job has been cancelled. */
    <T> Job start(Supplier<T> work, Consumer<T> then);

    /** The same for brief work. Keys pressed meanwhile wait, so typing ahead loses nothing. */
    <T> void await(Supplier<T> work, Consumer<T> then);

    /** Work under way. */
    @FunctionalInterface
    interface Job {
        Job NONE = () -> {};

        void cancel();
    }
}
