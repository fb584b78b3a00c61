package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TerminalTextUtils;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.screen.Screen;
import dev.boardwalk.adapter.tui.look.Look;
import dev.boardwalk.adapter.tui.look.Style;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.application.text.Wrapping;
import java.util.EnumSet;
import java.util.List;

/**
 * A rectangle of the screen to draw in. Whatever falls outside it is cut off.
 *
 * <p>Its x counts characters and its y counts lines, both from 0 at its own top left corner. A screen lays itself out
 * by cutting its canvas into smaller ones with {@link #part}.
 */
public record Canvas(Screen screen, Look look, ClickTargets targets, int left, int top, int width, int height) {
    private static final char LAST_ASCII = 0x7F;

    public static Canvas of(Screen screen, Look look, ClickTargets targets) {
        TerminalSize size = screen.getTerminalSize();
        return new Canvas(screen, look, targets, 0, 0, size.getColumns(), size.getRows());
    }

    public Canvas part(int x, int y, int partWidth, int partHeight) {
        return new Canvas(
                screen,
                look,
                targets,
                left + x,
                top + y,
                Math.max(0, Math.min(partWidth, width - x)),
                Math.max(0, Math.min(partHeight, height - y)));
    }

    /**
     * Returns a centred part of at most {@code partWidth}. Its top is where content of {@code usualHeight} would be
     * centred, but it reaches to the bottom, so that longer content is not cut off.
     */
    public Canvas centred(int partWidth, int usualHeight) {
        return part(Math.max(0, (width - partWidth) / 2), Math.max(0, (height - usualHeight) / 2), partWidth, height);
    }

    public Canvas below(int y) {
        return part(0, y, width, height);
    }

    public boolean contains(TerminalPosition position) {
        int x = position.getColumn() - left;
        int y = position.getRow() - top;
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** Makes a click anywhere on this canvas run the action, until the next frame is drawn. */
    public void onClick(Runnable action) {
        targets.add(this, action);
    }

    /** Works like {@link #write}, for text that runs an action when it is clicked. */
    public int button(int x, int y, String text, StyleRole role, Runnable action) {
        part(x, y, widthOf(text), 1).onClick(action);
        return write(x, y, text, role);
    }

    public void fill(StyleRole role) {
        fill(" ", role);
    }

    /** Fills the canvas with one character of single width. */
    public void fill(String symbol, StyleRole role) {
        TextCharacter character = characters(symbol, look.style(role))[0];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                screen.setCharacter(left + x, top + y, character);
            }
        }
    }

    /** Writes on one line, and returns the column after the text. */
    public int write(int x, int y, String text, StyleRole role) {
        return write(x, y, text, look.style(role));
    }

    private static TextCharacter[] characters(String text, Style style) {
        EnumSet<SGR> modifiers = EnumSet.noneOf(SGR.class);
        if (style.bold()) {
            modifiers.add(SGR.BOLD);
        }
        if (style.reverse()) {
            modifiers.add(SGR.REVERSE);
        }
        if (style.underline()) {
            modifiers.add(SGR.UNDERLINE);
        }
        return TextCharacter.fromString(text, style.foreground(), style.background(), modifiers);
    }

    public int write(int x, int y, String text, Style style) {
        int column = x;
        for (TextCharacter character : characters(text, style)) {
            int next = column + (isDoubleWidth(character) ? 2 : 1);
            if (column >= 0 && next <= width && y >= 0 && y < height) {
                screen.setCharacter(left + column, top + y, character);
            }
            column = next;
        }
        return column;
    }

    /** Writes text over as many lines as it needs, and returns the line after it. */
    public int paragraph(int y, String text, StyleRole role) {
        int row = y;
        for (String line : wrap(text)) {
            write(0, row++, line, role);
        }
        return row;
    }

    public List<String> wrap(String text) {
        return Wrapping.wrap(text, Math.max(2, width), Canvas::widthOf);
    }

    /** Lanterna's own test searches Unicode's blocks, and would take a third of the time of a frame. */
    public static boolean isDoubleWidth(TextCharacter character) {
        return character.getCharacterString().charAt(0) > LAST_ASCII && character.isDoubleWidth();
    }

    public static int widthOf(String text) {
        return TerminalTextUtils.getColumnWidth(text);
    }
}
