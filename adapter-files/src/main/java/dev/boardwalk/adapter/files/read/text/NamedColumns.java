package dev.boardwalk.adapter.files.read.text;

import de.siegmar.fastcsv.reader.CsvReader;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The columns of a CSV table that hold an answer, found by their names. Here they are the columns at 3, 1, 4 and 5:
 *
 * <pre>
 *   name, row2, note, row1, row3, row4
 *   Li,   4,    late, 2,    1,    3
 * </pre>
 *
 * @param dataColumns the positions of those columns, in the order of their names
 * @param columnFirst for a pair of columns such as {@code row} and {@code col}, whether the column comes first
 */
record NamedColumns(char delimiter, int columnCount, List<Integer> dataColumns, Optional<Boolean> columnFirst) {
    /** Longer lines do not come from a spreadsheet, and are read without their header. */
    private static final int LONGEST_LINE = 16_000;

    private static final Pattern ROW_NAME = Pattern.compile("row|r|y|行");
    private static final Pattern COLUMN_NAME = Pattern.compile("col|column|c|x|列");

    private static final int SHORTEST_SERIES = 4;
    /** A name with one number in it, such as {@code row3} or {@code 第3行}. */
    private static final Pattern NUMBERED_NAME = Pattern.compile("(\\p{L}[\\p{L}_ ]*+)(\\d{1,4})(\\p{L}*+)");

    /** Reads the line as a header, if its names tell which columns hold the answer. */
    static Optional<NamedColumns> of(TextLines.Line line) {
        String text = line.text();
        char delimiter =
                text.indexOf('|') >= 0 ? '|' : text.indexOf('\t') >= 0 ? '\t' : text.indexOf(';') >= 0 ? ';' : ',';
        if (text.length() > LONGEST_LINE
                || text.indexOf(delimiter) < 0
                || text.contains("(")
                || text.chars().noneMatch(Character::isLetter)) {
            return Optional.empty();
        }
        List<String> names = cells(line, delimiter);
        return series(names)
                .map(columns -> new NamedColumns(delimiter, names.size(), columns, Optional.empty()))
                .or(() -> pair(names, delimiter));
    }

    /** The longest run of names that count from 0 or 1, or from {@code a}. */
    private static Optional<List<Integer>> series(List<String> names) {
        Map<String, TreeMap<Integer, Integer>> columnsByStem = new TreeMap<>();
        for (int column = 0; column < names.size(); column++) {
            String name = names.get(column);
            Matcher numbered = NUMBERED_NAME.matcher(name);
            boolean letter = name.length() == 1 && name.charAt(0) >= 'a' && name.charAt(0) <= 'z';
            if (letter || numbered.matches()) {
                columnsByStem
                        .computeIfAbsent(letter ? "" : numbered.group(1) + numbered.group(3), stem -> new TreeMap<>())
                        .put(letter ? name.charAt(0) - 'a' + 1 : Integer.parseInt(numbered.group(2)), column);
            }
        }
        return columnsByStem.values().stream()
                .filter(series -> series.size() >= Math.max(SHORTEST_SERIES, names.size() / 3)
                        && series.firstKey() <= 1
                        && series.lastKey() - series.firstKey() + 1 == series.size())
                .max(Comparator.comparingInt(Map::size))
                .map(series -> List.copyOf(series.values()));
    }

    private static Optional<NamedColumns> pair(List<String> names, char delimiter) {
        List<Integer> rows = columnsNamed(names, ROW_NAME);
        List<Integer> cols = columnsNamed(names, COLUMN_NAME);
        if (rows.size() != 1 || cols.size() != 1) {
            return Optional.empty();
        }
        int row = rows.get(0);
        int col = cols.get(0);
        return Optional.of(new NamedColumns(
                delimiter, names.size(), List.of(Math.min(row, col), Math.max(row, col)), Optional.of(col < row)));
    }

    private static List<Integer> columnsNamed(List<String> names, Pattern name) {
        return IntStream.range(0, names.size())
                .filter(column -> name.matcher(names.get(column)).matches())
                .boxed()
                .toList();
    }

    private static List<String> cells(TextLines.Line line, char delimiter) {
        if (line.text().length() > LONGEST_LINE) {
            return List.of();
        }
        // Empty cells at the start of a line of tabs have been taken for its indent.
        String emptyCells = delimiter == '\t' ? "\t".repeat(Math.min(100, line.indent() / TextLines.TAB_WIDTH)) : "";
        return CsvReader.builder()
                .fieldSeparator(delimiter)
                .allowExtraCharsAfterClosingQuote(true)
                .ofSingleCsvRecord(emptyCells + line.text())
                .getFields()
                .stream()
                .map(String::strip)
                .toList();
    }

    /** The cells under the answer's columns, without the empty ones. */
    private List<String> dataCells(List<String> cells) {
        return dataColumns.stream()
                .filter(column -> column < cells.size())
                .map(cells::get)
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    private static boolean isNumber(String cell) {
        Tokens tokens = new Tokens(cell);
        return tokens.count() == 1 && tokens.isNumber(0);
    }

    /** The answer's cells of a row, or nothing if the line is no row. Numbers past the header's end make the answer too long. */
    Optional<String> answerIn(TextLines.Line line) {
        List<String> cells = cells(line, delimiter);
        List<String> data = dataCells(cells);
        long numbers = data.stream().filter(NamedColumns::isNumber).count();
        // A second header has no number for its row. A row of "None" has one, and is a damaged answer.
        boolean isNumbered = cells.size() == data.size()
                || cells.stream().filter(NamedColumns::isNumber).count() > numbers;
        if (2 * data.size() < dataColumns.size()
                || (numbers == 0 && (!isNumbered || line.text().chars().noneMatch(Character::isLetterOrDigit)))) {
            return Optional.empty();
        }
        String answer = Stream.concat(
                        data.stream(), cells.stream().skip(columnCount).filter(NamedColumns::isNumber))
                .collect(Collectors.joining(","));
        Tokens tokens = new Tokens(answer);
        return Optional.of(
                !isNumbered && tokens.runs().stream().anyMatch(tokens::isAxis) ? "header" : "(" + answer + ")");
    }
}
