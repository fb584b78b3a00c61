package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.StyleRole;
import java.util.Optional;

/** A one-line text field, in which the user types an answer such as a square or a puzzle's ID. */
public final class InputLine {
    private static final int DEFAULT_MAX_LENGTH = 24;

    private final int maxLength;
    private String text = "";

    public InputLine() {
        this(DEFAULT_MAX_LENGTH);
    }

    public InputLine(int maxLength) {
        this.maxLength = maxLength;
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    public String text() {
        return text;
    }

    public void set(String newText) {
        text = newText;
    }

    /** Returns the text and empties the line. */
    public String take() {
        String taken = text;
        text = "";
        return taken;
    }

    /** Types, deletes or cancels, and returns whether the key did any of those. */
    public boolean edit(KeyStroke key) {
        Optional<Character> typed = Keys.typed(key);
        if (typed.isPresent()) {
            text += text.length() < maxLength ? typed.get().toString() : "";
            return true;
        }
        if (!text.isEmpty() && (Keys.is(key, KeyType.Backspace) || Keys.is(key, KeyType.Escape))) {
            text = Keys.is(key, KeyType.Escape) ? "" : text.substring(0, text.length() - 1);
            return true;
        }
        return false;
    }

    /** Draws the question and the answer so far. If they do not fit, the start of the question is cut off. */
    public void draw(Canvas line, String question, StyleRole role) {
        int excess = Canvas.widthOf(question + " " + text + "_") - line.width();
        int x = line.write(Math.min(0, -excess), 0, question + " ", role);
        line.write(line.write(x, 0, text, StyleRole.STRONG), 0, "_", StyleRole.FAINT);
    }
}
