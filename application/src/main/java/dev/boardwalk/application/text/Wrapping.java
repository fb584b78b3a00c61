package dev.boardwalk.application.text;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;

/** Breaks text into lines between words. A Chinese line may break anywhere, except before a mark such as a full stop. */
public final class Wrapping {
    private Wrapping() {}

    /** {@code widthOf} says how many columns of the terminal a text takes. */
    public static List<String> wrap(String text, int width, ToIntFunction<String> widthOf) {
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(text);
        List<String> lines = new ArrayList<>();
        String line = "";
        for (int from = breaks.first(), to = breaks.next(); to != BreakIterator.DONE; from = to, to = breaks.next()) {
            String word = text.substring(from, to);
            if (!line.isEmpty() && widthOf.applyAsInt((line + word).stripTrailing()) > width) {
                lines.add(line.stripTrailing());
                line = "";
            }
            line += word;
            while (widthOf.applyAsInt(line.stripTrailing()) > width) {
                String fitting = longestStart(line, width, widthOf);
                lines.add(fitting);
                line = line.substring(fitting.length());
            }
        }
        lines.add(line);
        return lines;
    }

    /** Returns as much of a long word as fits, and at least its first character. */
    private static String longestStart(String word, int width, ToIntFunction<String> widthOf) {
        int end = word.offsetByCodePoints(0, 1);
        while (end < word.length() && widthOf.applyAsInt(word.substring(0, word.offsetByCodePoints(end, 1))) <= width) {
            end = word.offsetByCodePoints(end, 1);
        }
        return word.substring(0, end);
    }
}
