package dev.boardwalk.adapter.tui.home;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Keys;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.List;

/**
 * The home screen's field for the board size, such as "8" or "6x8". The user types a size, or changes its last number
 * with the left and right arrows. The mouse changes either number.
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
            changeSide(sides().size() - 1, change);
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

    private List<String> sides() {
        return List.of(text.split("x", -1));
    }

    private void changeSide(int index, int change) {
        List<String> sides = new ArrayList<>(sides());
        sides.set(
                index,
                Long.toString(
                        Math.max(1, UserInput.wholeNumber(sides.get(index)).orElse(8) + change)));
        text = String.join("x", sides);
        endTyping();
    }

    private void toggleRectangle() {
        String rows = sides().get(0);
        text = sides().size() > 1 || rows.isEmpty() ? rows : rows + "x" + rows;
        endTyping();
    }

    void draw(Canvas line, Appearance appearance) {
        int x = drawSide(line, line.write(0, 0, appearance.say("home.size") + " ", StyleRole.TEXT), 0);
        x = line.button(x, 0, " x ", sides().size() > 1 ? StyleRole.TEXT : StyleRole.FAINT, this::toggleRectangle);
        if (sides().size() > 1) {
            drawSide(line, x, 1);
        }
    }

    private int drawSide(Canvas line, int left, int index) {
        String side = sides().get(index);
        Look look = line.look();
        int x = line.button(left, 0, look.glyph(Glyph.LEFT) + " ", StyleRole.TEXT, () -> changeSide(index, -1));
        x = line.write(x, 0, " " + (side.isEmpty() ? "_" : side) + " ", StyleRole.BAR_KEY);
        return line.button(x, 0, " " + look.glyph(Glyph.RIGHT), StyleRole.TEXT, () -> changeSide(index, 1));
    }
}
