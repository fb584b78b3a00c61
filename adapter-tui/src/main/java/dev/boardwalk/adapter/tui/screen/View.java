package dev.boardwalk.adapter.tui.screen;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.InputLine;
import java.util.List;
import java.util.Optional;

/**
 * One screen of the full-screen UI, which draws its body and handles keys. The title bar, the footer and the help are
 * drawn around it, from its {@link #text} and {@link #keys}.
 */
public interface View {
    ScreenText text();

    /** Returns what the title bar shows on the right. */
    default String subtitle() {
        return "";
    }

    /** Returns the smallest terminal size in which the screen can be drawn. */
    default TerminalSize minimumSize() {
        return new TerminalSize(44, 12);
    }

    /** Advances any animation. It is called many times a second while the screen is on top. */
    default void tick() {}

    /** Returns the keys that work now, the most useful first. */
    List<KeyHelp> keys();

    /** Draws the body, and the line under it where questions are asked. */
    void draw(Canvas body, Canvas line);

    /** Handles a key, and returns whether it was used. An unused Esc, q or ? closes the screen or shows the help. */
    boolean handle(KeyStroke key);

    /** Returns whether the knight's path is on the board. The key # then switches between its line and its numbers. */
    default boolean showsPath() {
        return false;
    }

    /** Returns whether the path is at first shown as its numbers, in a terminal of this size. */
    default boolean opensOnNumbers(TerminalSize terminal) {
        return false;
    }

    /** Returns the line at which the word "quit" can be typed, if the screen has one. */
    default Optional<InputLine> prompt() {
        return Optional.empty();
    }

    /** Returns whether the screen wants to hear of drags and right clicks. Others get only left clicks. */
    default boolean takesMarksByMouse() {
        return false;
    }

    /** Stops work that nobody is waiting for any more, and saves. It is called when the screen closes or the UI ends. */
    default void onClose() {}
}
