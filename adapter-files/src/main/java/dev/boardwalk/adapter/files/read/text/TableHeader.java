package dev.boardwalk.adapter.files.read.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A table's header row, where it matters: its first column may number the rows, its last may give a family's size, and its
 * names may say which of two coordinates comes first.
 */
record TableHeader(int cellCount, boolean hasIndexColumn, boolean hasFamilyColumn, Optional<Boolean> columnFirst) {
    private static final int MAX_NAME_LENGTH = 24;
    private static final Pattern DELIMITER = Pattern.compile("[,;\t|]");
    private static final Pattern SPACES = Pattern.compile(" +");
    private static final Pattern INDEX_NAME =
            Pattern.compile("|#|no\\.?|nr\\.?|id|index|number|solution|step|move|序号|编号|步数?|解");
    private static final Pattern ROW_NAME = Pattern.compile("row|r|y|行");
    private static final Pattern COLUMN_NAME = Pattern.compile("col|column|c|x|列");
    private static final Pattern FIRST_CELL = Pattern.compile("[|\"\\s]*+\\d++\"?[,;|\\s]");
    private static final Pattern LAST_CELL = Pattern.compile("[,;|\\s]\"?\\d\"?[|\\s]*+$");

    static Optional<TableHeader> of(String line) {
        if (NumberTokens.isDigit(line.charAt(0)) || "([{".indexOf(line.charAt(0)) >= 0 || Label.isPlainGridRow(line)) {
            return Optional.empty();
        }
        // Only the names at the ends matter, and a header can have millions.
        String text =
                line.substring(line.startsWith("|") ? 1 : 0).replace("\"", "").strip();
        text = text.endsWith("|") || text.endsWith(",") || text.endsWith(";")
                ? text.substring(0, text.length() - 1).strip()
                : text;
        Pattern delimiter = DELIMITER.matcher(text).find() ? DELIMITER : SPACES;
        List<String> names =
                delimiter.splitAsStream(text).limit(3).map(String::strip).toList();
        if (names.size() < 2 || names.stream().anyMatch(name -> name.length() > MAX_NAME_LENGTH)) {
            return Optional.empty();
        }
        boolean hasIndexColumn = INDEX_NAME.matcher(names.get(0)).matches();
        Optional<Boolean> columnFirst = namesColumnFirst(names.subList(hasIndexColumn ? 1 : 0, names.size()));
        boolean hasColumnNames = names.get(1).chars().anyMatch(Character::isLetter)
                || (hasIndexColumn
                        && new NumberTokens(text.substring(names.get(0).length())).isAxis());
        return hasColumnNames && (hasIndexColumn || columnFirst.isPresent())
                ? Optional.of(new TableHeader(
                        (int) delimiter.matcher(text).results().count() + 1,
                        hasIndexColumn,
                        text.endsWith("family"),
                        columnFirst))
                : Optional.empty();
    }

    private static Optional<Boolean> namesColumnFirst(List<String> names) {
        for (boolean columnFirst : new boolean[] {false, true}) {
            if (names.size() == 2
                    && ROW_NAME.matcher(names.get(columnFirst ? 1 : 0)).matches()
                    && COLUMN_NAME.matcher(names.get(columnFirst ? 0 : 1)).matches()) {
                return Optional.of(columnFirst);
            }
        }
        return Optional.empty();
    }

    /** Whether the line can be the table's first row. */
    boolean fitsFirstRow(String line) {
        return FIRST_CELL.matcher(line).lookingAt() && new NumberTokens(line).size() == cellCount;
    }

    /** The row without the cells that hold no data, if it is one. */
    Optional<Label.Split> splitRow(String line) {
        Matcher first = FIRST_CELL.matcher(line);
        if (!first.lookingAt()) {
            return Optional.empty();
        }
        String body = hasIndexColumn ? line.substring(first.end()) : line;
        return Optional.of(new Label.Split(
                Label.TABLE_ROW, (hasFamilyColumn ? LAST_CELL.matcher(body).replaceFirst("") : body).strip()));
    }
}
