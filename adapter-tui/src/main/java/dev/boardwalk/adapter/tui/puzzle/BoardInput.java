package dev.boardwalk.adapter.tui.puzzle;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import dev.boardwalk.adapter.tui.look.StyleRole;
import dev.boardwalk.adapter.tui.screen.Appearance;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.InputLine;
import dev.boardwalk.adapter.tui.widget.Keys;
import java.util.ArrayList;
import java.util.List;

/**
 * The field in which a puzzle is typed or pasted: an ID, a link, a file's name or a grid. A grid takes several lines, so the
 * lines before the one that is being typed are kept.
 */
final class BoardInput {
    /** A board of 26x26 as a list of squares in JSON is about this long. */
    private static final int LONGEST_LINE = 40_000;

    /** These move the selection, leave the screen or open the help, unless the text has begun. */
    private static final String SHORTCUTS = "jkq? ";

    private final InputLine line = new InputLine(LONGEST_LINE);
    private final List<String> earlierLines = new ArrayList<>();

    boolean isEmpty() {
        return line.isEmpty() && earlierLines.isEmpty();
    }

    /** Types, deletes or cancels, and returns whether the key did any of those. */
    boolean edit(KeyStroke key) {
        if (Keys.is(key, KeyType.Character) && Character.isSurrogate(key.getCharacter())) {
            // A coloured square arrives in two halves, which are no characters by themselves.
            line.set(line.text() + key.getCharacter());
            return true;
        }
        if (isEmpty()) {
            return Keys.typed(key).filter(first -> SHORTCUTS.indexOf(first) < 0).isPresent() && line.edit(key);
        }
        if (Keys.is(key, KeyType.Tab)) {
            line.set(line.text() + ",");
            return true;
        }
        if (Keys.is(key, KeyType.Escape)) {
            line.set("");
            earlierLines.clear();
            return true;
        }
        return line.edit(key);
    }

    /** Ends the line, and returns all the text so far. */
    String endLine() {
        earlierLines.add(line.take());
        return String.join("\n", earlierLines).strip();
    }

    /** Forgets a text that was no puzzle. The rows of a grid stay, since more may follow. IDs, links and names have signs that rows lack. */
    void dropUnlessRows() {
        if (earlierLines.stream().anyMatch(text -> text.matches(".*[-/.].*"))) {
            earlierLines.clear();
        }
    }

    void draw(Canvas canvas, Appearance appearance) {
        line.draw(
                canvas,
                earlierLines.isEmpty()
                        ? appearance.say("puzzle.ask")
                        : appearance.say("puzzle.ask-line", earlierLines.size() + 1),
                StyleRole.TEXT);
    }
}
