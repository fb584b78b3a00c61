package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds region boards in a JSON value by their shape, under whatever keys they stand. A board is one of these:
 *
 * <pre>
 *   rows       ["AABB", ...] or [[0, 0, 1, 1], ...] or [{"colors": [0, 0, 1, 1]}, ...]
 *   labels     [0, 0, 1, 1, 2, 2, 1, 1, ...] or "AABBCCBB..."
 *   squares    [{"row": 0, "col": 0, "color": "red"}, ...], also in rows
 *   regions    {"red": [[0, 0], [0, 1]], ...} or [{"cells": [{"row": 0, "col": 0}, ...]}, ...]
 * </pre>
 */
final class JsonShapes {
    /** The key under which Boardwalk and other programs give the number of stars, such as {@code stars} or {@code numStars}. */
    private static final Pattern STARS_KEY = Pattern.compile("(?i)(?:n|num)?_?stars|stars?_?(?:count|per\\w+)");

    /**
     * A grid in the value.
     *
     * @param isLikely whether it is meant as a board. Another grid may be a solution, and counts only if there is no board
     */
    record Found(LabelledGrid grid, boolean isLikely) {}

    private JsonShapes() {}

    static List<Found> gridsIn(@Nullable Object value) {
        if (value instanceof Map<?, ?> object) {
            return inObject(object);
        }
        if (value instanceof String text) {
            return likely(OneLineBoards.wholeLine(text.replace('/', '|').replace('\n', '|'))
                    .filter(LabelledGrid::isSound));
        }
        if (!(value instanceof List<?> items) || items.isEmpty()) {
            return List.of();
        }
        List<List<Found>> byItem = items.stream().map(JsonShapes::gridsIn).toList();
        List<Found> inside = byItem.stream().flatMap(List::stream).toList();
        Optional<LabelledGrid> rows = rows(items);
        // The rows of a board of size 16 may each look like a whole board of size 4.
        Optional<LabelledGrid> whole = rows.filter(LabelledGrid::resemblesABoard)
                .filter(grid -> grid.isSound()
                        || inside.stream().allMatch(row -> row.grid().labels().size() == grid.width()))
                .or(() -> labels(items).flatMap(OneLineBoards::ofSquares))
                .or(() -> squares(items))
                .or(() -> regions(items));
        if (whole.isPresent()) {
            return likely(whole);
        }
        if (inside.stream().anyMatch(Found::isLikely)) {
            // What stands in a list of boards is meant as one, however damaged it is.
            Object model = items.get(IntStream.range(0, items.size())
                    .filter(i -> !byItem.get(i).isEmpty())
                    .findFirst()
                    .orElseThrow());
            return IntStream.range(0, items.size())
                    .boxed()
                    .flatMap(i -> inListOfBoards(items.get(i), byItem.get(i), model))
                    .map(grid -> new Found(grid, true))
                    .toList();
        }
        return rows.filter(grid -> grid.width() > 2 && grid.rows().size() > 2)
                .map(grid -> List.of(new Found(grid, false)))
                .orElse(inside);
    }

    /** An item without any grid is a damaged board if it is empty, or has the same keys as one with a board. */
    private static Stream<LabelledGrid> inListOfBoards(
            @Nullable Object item, List<Found> found, @Nullable Object itemWithBoard) {
        boolean isEmptied = item == null
                || List.of().equals(item)
                || (item instanceof Map<?, ?> object
                        && itemWithBoard instanceof Map<?, ?> other
                        && object.keySet().equals(other.keySet()));
        if (found.isEmpty() && isEmptied) {
            return Stream.of(new LabelledGrid(List.of()));
        }
        return found.stream()
                .limit(found.stream().anyMatch(Found::isLikely) ? Long.MAX_VALUE : 1)
                .map(Found::grid);
    }

    private static List<Found> likely(Optional<LabelledGrid> grid) {
        return grid.stream().map(found -> new Found(found, true)).toList();
    }

    private static List<Found> inObject(Map<?, ?> object) {
        List<?> values = new ArrayList<>(object.values());
        Optional<LabelledGrid> whole = regions(values).or(() -> rows(values).filter(LabelledGrid::isSound));
        List<List<Found>> byValue = whole.isPresent()
                ? List.of(likely(whole))
                : values.stream().map(JsonShapes::gridsIn).toList();
        List<Found> found = byValue.stream().flatMap(List::stream).toList();
        Optional<String> stars = object.entrySet().stream()
                .filter(field -> isScalar(field.getValue())
                        && label(field.getValue()).matches("\\d+")
                        && STARS_KEY.matcher(field.getKey().toString()).matches())
                .map(field -> label(field.getValue()))
                .findFirst();
        boolean hasABoard = found.stream().anyMatch(Found::isLikely);
        Stream<Found> kept = found.stream()
                .filter(grid -> grid.isLikely() || !hasABoard)
                .map(grid -> new Found(grid.grid().withStars(grid.grid().stars().or(() -> stars)), grid.isLikely()));
        // One object may give its board twice, such as by numbers and by colours.
        return found.size() == 2
                        && hasABoard
                        && byValue.stream().allMatch(grids -> grids.size() <= 1)
                        && shapeOf(found.get(0).grid())
                                .equals(shapeOf(found.get(1).grid()))
                ? kept.limit(1).toList()
                : kept.toList();
    }

    private static List<Integer> shapeOf(LabelledGrid grid) {
        List<String> labels = grid.labels();
        return labels.stream().map(labels::indexOf).toList();
    }

    /** An object with one array stands for that array. */
    private static @Nullable Object unwrapped(@Nullable Object value) {
        if (value instanceof Map<?, ?> object) {
            List<?> arrays =
                    object.values().stream().filter(List.class::isInstance).toList();
            return arrays.size() == 1 ? arrays.get(0) : value;
        }
        return value;
    }

    private static String label(@Nullable Object value) {
        if (value instanceof Number number && number.doubleValue() == number.longValue()) {
            return Long.toString(number.longValue());
        }
        return value == null ? LabelledGrid.MISSING : UserInput.normalizeKeepingCase(value.toString());
    }

    private static boolean isScalar(@Nullable Object value) {
        return !(value instanceof List) && !(value instanceof Map);
    }

    private static Optional<List<String>> labels(List<?> items) {
        return items.stream().allMatch(JsonShapes::isScalar)
                ? Optional.of(items.stream().map(JsonShapes::label).toList())
                : Optional.empty();
    }

    /** Converts every item, or returns nothing if one cannot be converted. */
    private static <T> Optional<List<T>> each(List<?> items, Function<@Nullable Object, Optional<T>> convert) {
        List<T> converted = new ArrayList<>();
        for (Object item : items) {
            Optional<T> one = convert.apply(item);
            if (one.isEmpty()) {
                return Optional.empty();
            }
            converted.add(one.get());
        }
        return Optional.of(converted);
    }

    private static Optional<LabelledGrid> rows(List<?> items) {
        return each(items, JsonShapes::row).map(LabelledGrid::new);
    }

    /** A row that is null is one without squares, which makes its board a damaged one. */
    private static Optional<List<String>> row(@Nullable Object value) {
        if (value == null) {
            return Optional.of(List.of());
        }
        if (value instanceof String text) {
            return Optional.of(RowText.labels(text)).filter(labels -> labels.size() > 1);
        }
        return unwrapped(value) instanceof List<?> items
                ? labels(items).filter(labels -> !isGridOfStrings(items))
                : Optional.empty();
    }

    /** Tells ["AABB", "CCBB", "CCDB", "CDDD"] from a row of words, such as colours: it has N symbols, not N words. */
    private static boolean isGridOfStrings(List<?> items) {
        if (items.size() < 2
                || !items.stream()
                        .allMatch(item -> item instanceof String text && text.length() > 1 && !text.startsWith("#"))) {
            return false;
        }
        LabelledGrid grid = new LabelledGrid(
                items.stream().map(item -> RowText.labels(label(item))).toList());
        return grid.resemblesABoard()
                && grid.regions().size() <= grid.width() + 1
                && RowText.runs(grid.labels()) < grid.labels().size();
    }

    private static Optional<LabelledGrid> squares(List<?> items) {
        List<?> all = items.size() <= OneLineBoards.WIDEST_ROW
                        && items.stream()
                                .allMatch(item -> item instanceof List<?> row
                                        && row.size() == items.size()
                                        && row.stream().allMatch(Map.class::isInstance))
                ? items.stream().flatMap(row -> ((List<?>) row).stream()).toList()
                : items;
        return each(all, JsonShapes::fields).flatMap(SquareList::toGrid);
    }

    /** The plain values in an object by their keys, or of a short array such as [0, 3, "red"] by their positions. */
    private static Optional<Map<String, String>> fields(@Nullable Object value) {
        Map<String, String> fields = new LinkedHashMap<>();
        if (value instanceof Map<?, ?> object) {
            object.forEach((key, field) -> {
                if (isScalar(field)) {
                    fields.put(key.toString(), label(field));
                } else {
                    fields(field).ifPresent(inner -> inner.forEach((name, text) -> fields.put(key + "-" + name, text)));
                }
            });
        } else if (value instanceof List<?> items
                && items.size() <= 3
                && items.stream().allMatch(JsonShapes::isScalar)) {
            items.forEach(item -> fields.put(Integer.toString(fields.size()), label(item)));
        }
        return Optional.of(fields).filter(found -> !found.isEmpty());
    }

    private static Optional<LabelledGrid> regions(List<?> items) {
        if (items.size() < LabelledGrid.SMALLEST - 1 || items.size() > OneLineBoards.WIDEST_ROW) {
            return Optional.empty();
        }
        return each(
                        items,
                        item -> unwrapped(item) instanceof List<?> squares
                                ? places(squares)
                                : Optional.<List<Square>>empty())
                .flatMap(regions -> {
                    List<Square> places = regions.stream().flatMap(List::stream).toList();
                    List<String> labels = IntStream.range(0, regions.size())
                            .boxed()
                            .flatMap(region -> regions.get(region).stream().map(square -> region.toString()))
                            .toList();
                    // Lists of solutions or of steps have this shape too, but they do not cover the board once.
                    return places.isEmpty()
                            ? Optional.empty()
                            : Optional.of(SquareList.placed(places, labels))
                                    .filter(grid -> grid.resemblesABoard()
                                            && Collections.frequency(grid.labels(), LabelledGrid.MISSING)
                                                    <= grid.width());
                });
    }

    /** One square that cannot be read is left out, and is then reported as missing from its board. */
    private static Optional<List<Square>> places(List<?> squares) {
        return Optional.of(squares.stream()
                        .flatMap(square -> place(square).stream())
                        .toList())
                .filter(places -> places.size() >= squares.size() - 1);
    }

    private static Optional<Square> place(@Nullable Object value) {
        Map<String, String> fields = fields(value).orElse(Map.of());
        List<String> keys = List.copyOf(fields.keySet());
        if (keys.size() != 2 || !fields.values().stream().allMatch(number -> number.matches("\\d\\d?"))) {
            return Optional.empty();
        }
        List<Integer> numbers = SquareList.rowFirst(keys.get(0), keys.get(1)).stream()
                .map(fields::get)
                .map(Integer::valueOf)
                .toList();
        return Optional.of(new Square(numbers.get(0), numbers.get(1)));
    }
}
