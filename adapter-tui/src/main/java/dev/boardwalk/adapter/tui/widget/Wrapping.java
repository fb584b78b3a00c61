package dev.boardwalk.adapter.tui.widget;

import com.googlecode.lanterna.TerminalTextUtils;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Breaks text into lines of a given width. Lanterna's own wrapping would let a Chinese line begin with a full stop. */
final class Wrapping {
    private Wrapping() {}

    static List<String> wrap(String text, int width) {
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(text);
        List<String> lines = new ArrayList<>();
        String line = "";
        for (int from = breaks.first(), to = breaks.next(); to != BreakIterator.DONE; from = to, to = breaks.next()) {
            String word = text.substring(from, to);
            if (!line.isEmpty() && Canvas.widthOf((line + word).stripTrailing()) > width) {
                lines.add(line.stripTrailing());
                line = "";
            }
            line += word;
            while (Canvas.widthOf(line.stripTrailing()) > width) {
                String fitting = TerminalTextUtils.fitString(line, width);
                lines.add(fitting);
                line = line.substring(fitting.length());
            }
        }
        lines.add(line);
        return lines;
    }
}
