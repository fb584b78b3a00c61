package dev.boardwalk.adapter.files.read.regions;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.jr.ob.JSON;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.application.model.puzzle.RegionFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the region boards in JSON. A board is an array of rows, and a row is a string or an array of labels. Boards may
 * stand in arrays, in objects, or one after another.
 */
final class RegionJson {
    /** Boards are often copied out of Python or JavaScript, whose arrays are nearly JSON. */
    private static final JsonFactory LENIENT = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    private RegionJson() {}

    /** Throws an {@link IOException} if the text is not JSON. */
    static List<RegionFile.Entry> read(InputFile file, String text) throws IOException {
        List<RegionFile.Entry> boards = new ArrayList<>();
        try (JsonParser values = LENIENT.createParser(text)) {
            while (values.nextToken() != null) {
                grids(JSON.std.anyFrom(values))
                        .forEach(rows ->
                                boards.add(LabelledGrid.entry(() -> LabelledGrid.toBoard(rows), file::refusal)));
            }
        }
        return boards;
    }

    private static Stream<List<List<?>>> grids(@Nullable Object value) {
        if (value instanceof Map<?, ?> object) {
            if (object.containsKey("regions")) {
                return grids(object.get("regions"));
            }
            // An object has other arrays too, such as its solution. They count only if none of them is a board.
            List<List<List<?>>> square = object.values().stream()
                    .flatMap(RegionJson::grids)
                    .filter(rows -> rows.size() == LabelledGrid.commonestWidth(rows))
                    .toList();
            Predicate<List<List<?>>> isBoard =
                    rows -> rows.stream().flatMap(List::stream).distinct().count() == rows.size();
            return square.stream().anyMatch(isBoard) ? square.stream().filter(isBoard) : square.stream();
        }
        if (!(value instanceof List<?> items) || items.isEmpty()) {
            return Stream.empty();
        }
        List<List<?>> rows =
                items.stream().map(RegionJson::row).flatMap(Optional::stream).toList();
        return rows.size() == items.size() ? Stream.of(rows) : items.stream().flatMap(RegionJson::grids);
    }

    private static Optional<List<?>> row(@Nullable Object value) {
        if (value instanceof String text) {
            return Optional.<List<?>>of(RowText.labels(text)).filter(labels -> labels.size() > 1);
        }
        boolean isRow = value instanceof List<?> labels
                && labels.stream().allMatch(label -> label instanceof Number || label instanceof String)
                && !isGridOfStrings(labels);
        return isRow ? Optional.of((List<?>) requireNonNull(value)) : Optional.empty();
    }

    /** Tells ["AABB", "CCBB", "CCDB", "CDDD"] from a row of words, such as colours: it has N symbols, not N words. */
    private static boolean isGridOfStrings(List<?> items) {
        List<List<String>> rows =
                items.stream().map(item -> RowText.labels(String.valueOf(item))).toList();
        return items.size() > 1
                && items.stream().allMatch(item -> item instanceof String text && !text.startsWith("#"))
                && LabelledGrid.commonestWidth(rows) == items.size()
                && rows.stream().flatMap(List::stream).distinct().count() <= items.size() + 1;
    }
}
