package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.application.text.UserInput;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Splits the text of one row into its squares' labels. */
final class RowText {
    /** Quotes and brackets only wrap labels. U+FE0F follows some emoji, and only asks for them to be drawn in colour. */
    private static final Pattern WRAPPING = Pattern.compile("[\"'\\[\\]\\uFE0F]");

    /** What parts the cells of a table. A label between these may have spaces in it, as "light blue" does. */
    private static final Pattern CELL_BREAK = Pattern.compile("[\\t,;|、]");

    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** Emoji are "other symbols", or unassigned if they are newer than this Java. A colour's code begins with #. */
    private static final Pattern LABEL = Pattern.compile("#?[\\p{L}\\p{N}\\p{So}\\p{Cn}_ &&[^\\uFFFD]]+");

    private RowText() {}

    /** The labels are the row's cells, or the words of its only cell, or the characters of its only word. */
    static List<String> labels(String row) {
        List<String> cells = split(WRAPPING.matcher(row).replaceAll(""), CELL_BREAK);
        List<String> words = cells.size() == 1 ? split(cells.get(0), SPACES) : cells;
        return words.size() == 1
                ? words.get(0).codePoints().mapToObj(Character::toString).toList()
                : words;
    }

    /** A spreadsheet's 3.0 is 3. */
    private static List<String> split(String text, Pattern separator) {
        return separator
                .splitAsStream(text)
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .map(part -> part.endsWith(".0") && part.length() > 2 ? part.substring(0, part.length() - 2) : part)
                .toList();
    }

    /** The first of the labels that can name no region, such as a full stop. */
    static Optional<String> badLabel(List<String> labels) {
        return labels.stream().filter(label -> !LABEL.matcher(label).matches()).findFirst();
    }

    /** Whether the labels count up or down in steps of one, as the numbers or letters of an axis do. */
    static boolean isAxis(List<String> labels) {
        long[] values = labels.stream()
                .mapToLong(label -> UserInput.wholeNumber(label).orElse(label.codePointAt(0)))
                .toArray();
        return IntStream.of(1, -1)
                .anyMatch(step -> IntStream.range(1, values.length).allMatch(i -> values[i] - values[i - 1] == step));
    }
}
