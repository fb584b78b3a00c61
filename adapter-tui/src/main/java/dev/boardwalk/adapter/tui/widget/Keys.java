package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import dev.boardwalk.application.text.Printable;
import dev.boardwalk.domain.board.Square;
import java.util.Optional;

/** Answers questions about a Lanterna key stroke, such as which character it types or which way it moves. */
public final class Keys {
    private static final int LEFT_BUTTON = 1;
    private static final int RIGHT_BUTTON = 3;

    private Keys() {}

    public static boolean is(KeyStroke key, KeyType type) {
        return key.getKeyType() == type;
    }

    public static boolean is(KeyStroke key, char character) {
        return typed(key).equals(Optional.of(character));
    }

    public static boolean isDigit(KeyStroke key) {
        return typed(key).filter(Character::isDigit).isPresent();
    }

    /** Returns whether the key is q or ?, which mean the same on every screen unless something is being typed. */
    public static boolean isGlobal(KeyStroke key) {
        return is(key, 'q') || is(key, '?');
    }

    public static boolean isControl(KeyStroke key, char letter) {
        return is(key, KeyType.Character) && key.isCtrlDown() && key.getCharacter() == letter;
    }

    /** Returns the character that the key types, if it is one that takes up a place on the screen. */
    public static Optional<Character> typed(KeyStroke key) {
        if (!is(key, KeyType.Character) || key.isCtrlDown()) {
            return Optional.empty();
        }
        String text = key.getCharacter().toString();
        boolean combines = Character.getType(key.getCharacter()) == Character.NON_SPACING_MARK;
        return Printable.of(text).equals(text) && !combines ? Optional.of(key.getCharacter()) : Optional.empty();
    }

    /** Returns 1 if the mouse wheel has turned down, -1 if it has turned up, and otherwise 0. */
    public static int wheel(KeyStroke key) {
        if (!(key instanceof MouseAction mouse)) {
            return 0;
        }
        return switch (mouse.getActionType()) {
            case SCROLL_DOWN -> 1;
            case SCROLL_UP -> -1;
            default -> 0;
        };
    }

    /**
     * Returns the step, in rows and columns, that an arrow or the mouse wheel asks for. The letters h, j, k and l work
     * as in vi.
     */
    public static Optional<Square> motion(KeyStroke key) {
        if (wheel(key) != 0) {
            return Optional.of(new Square(wheel(key), 0));
        }
        if (is(key, KeyType.ArrowLeft) || is(key, 'h')) {
            return Optional.of(new Square(0, -1));
        }
        if (is(key, KeyType.ArrowRight) || is(key, 'l')) {
            return Optional.of(new Square(0, 1));
        }
        if (is(key, KeyType.ArrowUp) || is(key, 'k')) {
            return Optional.of(new Square(-1, 0));
        }
        return is(key, KeyType.ArrowDown) || is(key, 'j') ? Optional.of(new Square(1, 0)) : Optional.empty();
    }

    public static Optional<TerminalPosition> click(KeyStroke key) {
        return mouse(key, MouseActionType.CLICK_DOWN, LEFT_BUTTON);
    }

    public static Optional<TerminalPosition> rightClick(KeyStroke key) {
        return mouse(key, MouseActionType.CLICK_DOWN, RIGHT_BUTTON);
    }

    /** Returns where the mouse has moved to with its left button down. */
    public static Optional<TerminalPosition> drag(KeyStroke key) {
        return mouse(key, MouseActionType.DRAG, LEFT_BUTTON);
    }

    private static Optional<TerminalPosition> mouse(KeyStroke key, MouseActionType type, int button) {
        return key instanceof MouseAction mouse && mouse.getActionType() == type && mouse.getButton() == button
                ? Optional.of(mouse.getPosition())
                : Optional.empty();
    }
}
