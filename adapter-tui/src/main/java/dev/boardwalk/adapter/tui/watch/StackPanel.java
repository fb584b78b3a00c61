package dev.boardwalk.adapter.tui.watch;

import dev.boardwalk.adapter.tui.look.Glyph;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.application.model.trace.BacktrackingStack;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Messages;
import java.util.List;
import java.util.Locale;

/**
 * Lists the stack of a backtracking search, the top first, with how many choices each entry has tried.
 *
 * <p>It is part of the watch screen. An entry is a piece on the board, and "3/8" means that three of its eight choices
 * have been tried.
 */
final class StackPanel {
    private StackPanel() {}

    static void draw(Canvas panel, BacktrackingStack stack, Messages messages, SquareNotation notation) {
        List<BacktrackingStack.Entry> entries = stack.entries();
        int x = panel.write(0, 0, messages.say("watch.stack", entries.size()), StyleRole.STRONG);
        panel.write(x + 1, 0, messages.say("watch.stack-columns"), StyleRole.FAINT);
        String layout = "%s %" + Integer.toString(entries.size()).length() + "d  %-8s %s";
        for (int y = 1; y < panel.height() && y <= entries.size(); y++) {
            BacktrackingStack.Entry entry = entries.get(entries.size() - y);
            String tried = entry.choices() == 0 ? "" : entry.tried() + "/" + entry.choices();
            String pointer = y == 1 ? panel.look().glyph(Glyph.POINTER) : " ";
            panel.write(
                    0,
                    y,
                    String.format(
                            Locale.ROOT, layout, pointer, entries.size() - y + 1, notation.name(entry.square()), tried),
                    y == 1 ? StyleRole.STRONG : StyleRole.TEXT);
        }
    }
}
