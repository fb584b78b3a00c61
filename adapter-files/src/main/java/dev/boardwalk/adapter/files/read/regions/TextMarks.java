package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Marks;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Reads the queens and crosses that a player has written into a board of text. They stand either with the labels, or
 * in a grid of their own below the board:
 *
 * <pre>
 *   A× [A] B B        x Q . .
 *   C  C   B B*       . . . Q
 * </pre>
 */
final class TextMarks {
    private static final String QUEENS = "*♛♕★☆⭐👑";
    private static final String CROSSES = "×✗✕❌";
    private static final Pattern BESIDE_A_LABEL =
            Pattern.compile("^[%1$s](?=[^%1$s])|(?<=[^%1$s])[%1$s]$".formatted(QUEENS + CROSSES));
    private static final Pattern QUEEN_ALONE = Pattern.compile("[Qq" + QUEENS + "]");
    private static final Pattern CROSS_ALONE = Pattern.compile("[Xx" + CROSSES + "]");
    private static final Pattern QUEEN = Pattern.compile("\\[[^\\[\\]]+]|.*[" + QUEENS + "].*");
    private static final Pattern CROSS = Pattern.compile(".*[" + CROSSES + "].*");
    private static final Set<String> EMPTY = Set.of(".", "·", "_");

    private TextMarks() {}

    static String without(String markedLabel) {
        return markedLabel.length() == 1
                ? markedLabel
                : BESIDE_A_LABEL.matcher(markedLabel).replaceAll("");
    }

    /** The marks in the lines of a board. Row numbers may stand before the squares. */
    static Marks besideLabels(List<String> lines) {
        int size = lines.size();
        List<List<String>> rows = lines.stream()
                .map(RowText::words)
                .map(words ->
                        words.size() < size ? List.<String>of() : words.subList(words.size() - size, words.size()))
                .toList();
        Marks marks = marks(
                rows,
                word -> word.codePointCount(0, word.length()) > 1
                        && QUEEN.matcher(word).matches(),
                word -> word.length() > 1 && CROSS.matcher(word).matches());
        // Some programs put every label in brackets.
        return 2 * marks.pieces().size() > size * size ? Marks.NONE : marks;
    }

    static boolean isRowOfMarks(List<String> labels) {
        return labels.stream()
                .allMatch(label -> EMPTY.contains(label)
                        || QUEEN_ALONE.matcher(label).matches()
                        || CROSS_ALONE.matcher(label).matches());
    }

    /** The marks of a grid that has nothing else. */
    static Marks alone(List<List<String>> rows) {
        return marks(rows, QUEEN_ALONE.asMatchPredicate(), CROSS_ALONE.asMatchPredicate());
    }

    private static Marks marks(List<List<String>> rows, Predicate<String> isQueen, Predicate<String> isCross) {
        return new Marks(squares(rows, isQueen), squares(rows, isCross));
    }

    private static List<Square> squares(List<List<String>> rows, Predicate<String> isMarked) {
        return Dimensions.square(rows.size())
                .squares()
                .filter(square -> square.col() < rows.get(square.row()).size()
                        && isMarked.test(rows.get(square.row()).get(square.col())))
                .toList();
    }
}
