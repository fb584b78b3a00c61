package dev.boardwalk.adapter.files.read.queens;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a line of a drawing into its cells, whatever they hold: {@code | false | true |} and {@code #o} both have two. */
final class DrawnCells {
    private static final String SPACING = " \t,;:|\"'[](){}▕▏";

    /** The end of a prompt or a label, after which the first row of a board is often printed. */
    private static final Pattern PROMPT = Pattern.compile(".*(?:\\p{L}{2}|\\p{IsHan}).*[:?](?!\\d\\d)\\s*+");

    /** An empty square that is drawn as blank space between two bars or brackets. */
    private static final Pattern BLANK_CELL = Pattern.compile("(?<=[|│┃║]) ++(?=[|│┃║])|(?<=[\\[(]) ++(?=[\\])])");

    /** A row without spacing may still have a label on either side. */
    private static final int MOST_WORDS_OF_AN_UNSPACED_ROW = 3;

    private DrawnCells() {}

    static List<String> of(String line) {
        String text = line;
        if (text.indexOf(':') >= 0 || text.indexOf('?') >= 0) {
            Matcher prompt = PROMPT.matcher(text);
            text = text.length() < 300 && prompt.lookingAt() ? text.substring(prompt.end()) : text;
        }
        List<String> words = words(
                text.chars().anyMatch(symbol -> "|│┃║[(".indexOf(symbol) >= 0)
                        ? BLANK_CELL.matcher(text).replaceAll(".")
                        : text);
        if (words.isEmpty() || words.size() > MOST_WORDS_OF_AN_UNSPACED_ROW) {
            return words;
        }
        String longest = Collections.max(words, Comparator.comparingInt(String::length));
        return words.stream()
                .flatMap(word -> word.equals(longest) ? symbols(word).stream() : Stream.of(word))
                .toList();
    }

    static List<String> symbols(String word) {
        return word.codePoints().mapToObj(Character::toString).toList();
    }

    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int from = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at == text.length()
                    || SPACING.indexOf(text.charAt(at)) >= 0
                    || (text.charAt(at) >= '─' && text.charAt(at) <= '╿')) {
                if (at > from) {
                    words.add(text.substring(from, at));
                }
                from = at + 1;
            }
        }
        return words;
    }
}
