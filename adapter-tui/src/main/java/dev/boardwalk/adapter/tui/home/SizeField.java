package dev.boardwalk.adapter.tui.home;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Square;

/**
 * The home screen's field for the board size, such as "8" or "6x8". The user types a size, or changes its last number
 * with the left and right arrows.
 */
final class SizeField {
    private static final int MAX_LENGTH = 9;

    private String text = "8";
    private boolean typing;

    String text() {
        return text;
    }

    /** Makes the next digit start a new size, instead of being added to this one. */
    void endTyping() {
        typing = false;
    }

    /** Returns whether the key was used. */
    boolean handle(KeyStroke key) {
        int change = Keys.motion(key).map(Square::col).orElse(0);
        String typed = Keys.typed(key)
                .map(character -> UserInput.normalize(character.toString()))
                .orElse("");
        if (change != 0) {
            int lastSideStart = text.indexOf('x') + 1;
            text = text.substring(0, lastSideStart)
                    + Math.max(
                            1,
                            UserInput.wholeNumber(text.substring(lastSideStart)).orElse(8) + change);
        } else if (typed.matches("\\d")) {
            text = (typing && text.length() < MAX_LENGTH ? text : "") + typed;
        } else if (typed.matches("[x×*]") && text.matches("\\d+")) {
            text += "x";
        } else if (Keys.is(key, KeyType.Backspace)) {
            text = text.substring(0, Math.max(0, text.length() - 1));
        } else {
            return false;
        }
        typing = change == 0;
        return true;
    }

    void draw(Canvas line, Appearance appearance) {
        int x = line.write(
                3, 0, appearance.say("home.size") + " " + appearance.glyphs(Glyph.LEFT) + " ", StyleRole.TEXT);
        x = line.write(x, 0, " " + (text.isEmpty() ? "_" : text) + " ", StyleRole.BAR_KEY);
        line.write(x, 0, " " + appearance.glyphs(Glyph.RIGHT), StyleRole.TEXT);
    }
}
