package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.application.text.UserInput;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Splits one row of a region puzzle's board, as a file writes it, into a label for each square. A label names the
 * square's region, so squares with equal labels belong together. Each of these rows has four labels:
 *
 * <pre>
 * AABB
 * 1 1 2 2
 * red, red, light blue, light blue
 * </pre>
 */
final class RowText {
    /**
     * Quotes and brackets only wrap labels. U+FE0F follows some emoji, and only asks for them to be drawn in colour.
     */
    private static final Pattern WRAPPING = Pattern.compile("[\"'\\[\\]\\uFE0F]");

    /** What parts the cells of a table. A label between these may have spaces in it, as "light blue" does. */
    private static final Pattern CELL_BREAK = Pattern.compile("[\\t,;|、│┃║]");

    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** Emoji are "other symbols", or unassigned if they are newer than this Java. A colour's code begins with #. */
    private static final Pattern LABEL = Pattern.compile("[#@]|#?[\\p{L}\\p{N}\\p{So}\\p{Cn}_ &&[^\\uFFFD]]+");

    private RowText() {}

    /** The labels are the row's cells, or the words of its only cell, or the characters of its only word. */
    static List<String> labels(String row) {
        List<String> cells = split(WRAPPING.matcher(row).replaceAll(""), CELL_BREAK);
        List<String> words = cells.size() == 1 ? split(cells.get(0), SPACES) : cells;
        return words.size() == 1
                ? words.get(0).codePoints().mapToObj(Character::toString).toList()
                : words.stream().map(TextMarks::without).toList();
    }

    /** The row's words or cells as they are written, with any brackets and marks. */
    static List<String> words(String row) {
        return split(CELL_BREAK.matcher(row).replaceAll(" "), SPACES);
    }

    /** Whether the row is a heading such as {@code Puzzle}, which happens to be about as wide as the grid beside it. */
    static boolean isTitle(List<String> labels, Collection<String> labelsOfGrid) {
        long foreign = labels.stream()
                .distinct()
                .filter(label -> !labelsOfGrid.contains(label))
                .count();
        return isAxis(labels) || (2 * foreign >= labels.size() && 3 * runs(labels) > 2L * labels.size());
    }

    /** The number of runs of equal labels. A board has few, since the squares of a region lie together. */
    static long runs(List<String> labels) {
        return IntStream.range(0, labels.size())
                .filter(i -> i == 0 || !labels.get(i).equals(labels.get(i - 1)))
                .count();
    }

    /** Returns the parts that are not blank. A spreadsheet may save 3 as 3.0, so that ending is dropped. */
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

    /**
     * Whether the labels count up or down in steps of one, as {@code 1 2 3} or {@code c b a} do. {@link GridLines}
     * asks this to recognise row numbers and column headings, which are not squares.
     */
    static boolean isAxis(List<String> labels) {
        long[] values = labels.stream()
                .mapToLong(label -> UserInput.wholeNumber(label).orElse(label.codePointAt(0)))
                .toArray();
        return IntStream.of(1, -1)
                .anyMatch(step -> IntStream.range(1, values.length).allMatch(i -> values[i] - values[i - 1] == step));
    }
}
