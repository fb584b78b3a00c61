package dev.boardwalk.adapter.tui;

import com.googlecode.lanterna.SGR;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.screen.ScreenBuffer;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.Terminal;
import dev.boardwalk.adapter.tui.widget.Canvas;
import java.io.IOException;

/**
 * A Lanterna screen that redraws double-width characters correctly. When a Chinese character is replaced, Lanterna
 * forgets its second cell, which leaves holes in a coloured bar. This class marks both cells as changed.
 */
final class WideSafeScreen extends TerminalScreen {
    /** No screen draws this character, so a cell that is recorded as showing it is always redrawn. */
    private static final TextCharacter NEVER_DRAWN = TextCharacter.fromCharacter('~')[0].withModifier(SGR.FRAKTUR);

    WideSafeScreen(Terminal terminal) throws IOException {
        super(terminal);
    }

    @Override
    public synchronized void refresh(RefreshType type) throws IOException {
        ScreenBuffer shown = getFrontBuffer();
        for (int y = 0; y < shown.getSize().getRows(); y++) {
            for (int x = 0; x + 1 < shown.getSize().getColumns(); x++) {
                TextCharacter old = shown.getCharacterAt(x, y);
                if (Canvas.isDoubleWidth(old) && !old.equals(getBackCharacter(x, y))) {
                    shown.setCharacterAt(x, y, NEVER_DRAWN);
                    shown.setCharacterAt(x + 1, y, NEVER_DRAWN);
                }
            }
        }
        super.refresh(type);
    }
}
