package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.regions.Enclosures;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes a board from a list that has a record for each square, such as {@code {"row": 0, "col": 3, "color": "red"}} in
 * JSON, or an element of a web page with its attributes. The fields are told by their values: two numbers that
 * place the squares, and one field whose values divide the board into about N connected regions. Without the two numbers, the squares are in reading order.
 */
final class SquareList {
    /** Only the names can say which number is the row. Otherwise it is the first. */
    private static final Pattern NAMES_A_COLUMN = Pattern.compile("(?i:.*(?:col|left).*|[cx]|.*[-_]x)|.*[a-z]X");

    private static final Pattern NUMBER = Pattern.compile("\\d{1,5}(?:\\.\\d+)?(?:px|%)?");

    private final List<Map<String, String>> squares;
    private final int size;

    private SquareList(List<Map<String, String>> squares) {
        this.squares = squares;
        size = LabelledGrid.nearestSize(squares.size());
    }

    /** Returns nothing if the records are not those of a board's squares. */
    static Optional<LabelledGrid> toGrid(List<Map<String, String>> squares) {
        int size = LabelledGrid.nearestSize(squares.size());
        return size < LabelledGrid.SMALLEST || size > OneLineBoards.WIDEST_ROW
                ? Optional.empty()
                : new SquareList(squares).toGrid();
    }

    /** Puts the fields of a square's place in the order row, column. */
    static List<String> rowFirst(String one, String other) {
        return NAMES_A_COLUMN.matcher(one).matches()
                        && !NAMES_A_COLUMN.matcher(other).matches()
                ? List.of(other, one)
                : List.of(one, other);
    }

    /** Lays out squares that are numbered from 0 or from 1. One that is left out or given twice gets no label. */
    static LabelledGrid placed(List<Square> places, List<String> labels) {
        IntSummaryStatistics rows = places.stream().mapToInt(Square::row).summaryStatistics();
        IntSummaryStatistics cols = places.stream().mapToInt(Square::col).summaryStatistics();
        Map<Square, String> byPlace = new HashMap<>();
        for (int i = 0; i < places.size(); i++) {
            byPlace.merge(places.get(i), labels.get(i), (one, other) -> one.equals(other) ? one : LabelledGrid.MISSING);
        }
        return new LabelledGrid(IntStream.rangeClosed(rows.getMin(), rows.getMax())
                .mapToObj(row -> IntStream.rangeClosed(cols.getMin(), cols.getMax())
                        .mapToObj(col -> byPlace.getOrDefault(new Square(row, col), LabelledGrid.MISSING))
                        .toList())
                .toList());
    }

    private Optional<LabelledGrid> toGrid() {
        List<String> fields = squares.stream()
                .flatMap(square -> square.keySet().stream())
                .distinct()
                .filter(field -> 2
                                * squares.stream()
                                        .filter(square -> square.containsKey(field))
                                        .count()
                        > squares.size())
                .toList();
        Optional<List<Square>> places = places(fields);
        return fields.stream()
                .map(this::values)
                .map(labels ->
                        places.map(known -> placed(known, labels)).orElseGet(() -> LabelledGrid.ofSquares(labels)))
                .filter(grid -> grid.resemblesABoard() && !isStripes(grid) && pieces(grid) <= 2L * size)
                .min(Comparator.comparingInt(
                                (LabelledGrid grid) -> Math.abs(grid.regions().size() - size))
                        .thenComparingLong(SquareList::pieces));
    }

    private List<String> values(String field) {
        return squares.stream()
                .map(square -> square.getOrDefault(field, LabelledGrid.MISSING))
                .toList();
    }

    private Optional<List<Square>> places(List<String> fields) {
        List<String> numbers = fields.stream()
                .filter(field -> values(field).stream().allMatch(NUMBER.asMatchPredicate())
                        && Math.abs(Set.copyOf(values(field)).size() - size) <= 1)
                .toList();
        return IntStream.range(0, numbers.size())
                .boxed()
                .flatMap(i -> numbers.stream().skip(i + 1L).map(other -> rowFirst(numbers.get(i), other)))
                .map(pair -> places(ranks(pair.get(0)), ranks(pair.get(1))))
                .filter(places -> Set.copyOf(places).size() >= squares.size() - 2)
                .max(Comparator.comparingInt(places -> Set.copyOf(places).size()));
    }

    /** Numbers each square's value by its order among the different ones, so that pixels serve as well as rows. */
    private List<Integer> ranks(String field) {
        List<Double> numbers = values(field).stream()
                .map(text -> Double.valueOf(text.replaceAll("[^\\d.]", "")))
                .toList();
        List<Double> sorted = numbers.stream().distinct().sorted().toList();
        return numbers.stream().map(sorted::indexOf).toList();
    }

    private static List<Square> places(List<Integer> rows, List<Integer> cols) {
        return IntStream.range(0, rows.size())
                .mapToObj(i -> new Square(rows.get(i), cols.get(i)))
                .toList();
    }

    /** A field that is the same along each row or each column gives a square's place, and not its region. */
    private static boolean isStripes(LabelledGrid grid) {
        Predicate<Stream<String>> isOneLabel = line -> line.filter(label -> !label.equals(LabelledGrid.MISSING))
                        .distinct()
                        .count()
                <= 1;
        return grid.rows().stream().map(List::stream).allMatch(isOneLabel)
                || IntStream.range(0, grid.width())
                        .mapToObj(col -> grid.rows().stream()
                                .filter(row -> col < row.size())
                                .map(row -> row.get(col)))
                        .allMatch(isOneLabel);
    }

    /** The number of connected areas of one label. */
    private static long pieces(LabelledGrid grid) {
        List<String> labels = grid.labels();
        int side = Math.min(grid.width(), (int) Math.sqrt(labels.size()));
        IntFunction<String> at =
                square -> labels.get(Math.min(labels.size() - 1, square / side * grid.width() + square % side));
        return Set.copyOf(Enclosures.of(side, (one, other) -> !at.apply(one).equals(at.apply(other))))
                .size();
    }
}
