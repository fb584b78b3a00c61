package dev.boardwalk.adapter.tui.screen;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.widget.Canvas;
import java.util.List;

/** A screen. The frame around it shows its title and its keys. */
public interface View {
    ScreenText text();

    /** What the title bar shows on the right. */
    default String subtitle() {
        return "";
    }

    /** The smallest window in which it makes sense. */
    default TerminalSize smallest() {
        return new TerminalSize(44, 12);
    }

    /** Called many times a second while the screen is on top, for what moves by itself. */
    default void tick() {}

    /** The keys that work now, the most useful first. */
    List<KeyHelp> keys();

    /** Draws the body, and the line under it where questions are asked. */
    void draw(Canvas body, Canvas line);

    /** Returns whether the key was used. The frame gets those that were not. */
    boolean handle(KeyStroke key);

    /** Called when the user leaves, to stop work that nobody is waiting for. */
    default void leave() {}
}
