package dev.boardwalk.adapter.files.read.regions;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/**
 * Reads region boards from a web page that was saved from a browser. A board is an element whose children are its
 * squares, or are rows of them. {@link SquareList} finds out which attribute, class or style tells a square's region.
 */
final class SavedPage {
    /** A class such as {@code cell-color-3}, which is read as the field {@code cell-color-} with the value 3. */
    private static final Pattern CLASS_WITH_VALUE = Pattern.compile("(.*[-_]|\\D+)([^-_]+)");

    private SavedPage() {}

    /** Returns the boards, and empties their elements, so that the text that is left can be searched for others. */
    static List<LabelledGrid> takeGridsFrom(Element page) {
        List<LabelledGrid> grids = new ArrayList<>();
        for (Element element : page.getAllElements()) {
            gridOf(element).ifPresent(grid -> {
                grids.add(grid);
                element.empty();
            });
        }
        return grids;
    }

    private static Optional<LabelledGrid> gridOf(Element board) {
        List<Element> children = board.children();
        boolean hasRows = children.size() <= OneLineBoards.WIDEST_ROW
                && children.stream().allMatch(row -> Math.abs(row.childrenSize() - children.size()) <= 1);
        List<Element> squares = hasRows
                ? children.stream().flatMap(row -> row.children().stream()).toList()
                : children;
        // A board may have other children beside its squares, such as a heading for screen readers.
        Collection<List<Element>> byTag = squares.stream()
                .collect(Collectors.groupingBy(Element::normalName))
                .values();
        return byTag.stream()
                .max(Comparator.comparingInt(List::size))
                .filter(alike -> alike.size() >= LabelledGrid.SMALLEST * LabelledGrid.SMALLEST - 1
                        && alike.size() <= OneLineBoards.WIDEST_ROW * OneLineBoards.WIDEST_ROW)
                .flatMap(alike -> SquareList.toGrid(
                        alike.stream().map(square -> fields(square, hasRows)).toList()));
    }

    private static Map<String, String> fields(Element square, boolean isInARow) {
        Map<String, String> fields = new LinkedHashMap<>();
        if (isInARow) {
            fields.put("row", Integer.toString(requireNonNull(square.parent()).elementSiblingIndex()));
            fields.put("column", Integer.toString(square.elementSiblingIndex()));
        }
        square.attributes().forEach(attribute -> fields.put(attribute.getKey(), attribute.getValue()));
        for (String declaration : square.attr("style").split(";", -1)) {
            String[] parts = declaration.split(":", 2);
            fields.put("style " + parts[0].strip(), parts[parts.length - 1].strip());
        }
        int position = 0;
        for (String name : square.classNames()) {
            fields.put("class " + position++, name);
            Matcher parts = CLASS_WITH_VALUE.matcher(name);
            if (parts.matches()) {
                fields.put("class " + parts.group(1), parts.group(2));
            }
        }
        fields.put("own text", square.ownText());
        return fields;
    }
}
