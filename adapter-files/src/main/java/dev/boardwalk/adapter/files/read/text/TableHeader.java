package dev.boardwalk.adapter.files.read.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The header row of a table, such as {@code no,a,b,c,d} or {@code step,x,y} in a CSV file. A header is recognised only
 * if it changes how the rows below it are read.
 *
 * @param hasIndexColumn whether the first column only numbers the rows
 * @param hasFamilyColumn whether the last column is {@code family}, the number of boards that a solution's rotations
 *     and reflections give
 * @param columnFirst whether a square's column comes before its row, if the names tell: {@code x,y} or {@code row,col}
 */
record TableHeader(int cellCount, boolean hasIndexColumn, boolean hasFamilyColumn, Optional<Boolean> columnFirst) {
    private static final int MAX_NAME_LENGTH = 24;
    private static final Pattern DELIMITER = Pattern.compile("[,;\t|]");
    private static final Pattern SPACES = Pattern.compile(" +");
    /** The names of an index column. The name may be empty, as pandas leaves it in {@code ,0,1,2,3}. */
    private static final Pattern INDEX_NAME =
            Pattern.compile("|#|no\\.?|nr\\.?|id|index|number|solution|step|move|序号|编号|步数?|解");

    static final Pattern ROW_NAME = Pattern.compile("row|r|y|行");
    static final Pattern COLUMN_NAME = Pattern.compile("col|column|c|x|列");
    /** A whole number in a row's first cell, with the delimiter after it: the {@code 7,} of {@code 7,2,4,1,3}. */
    private static final Pattern FIRST_CELL = Pattern.compile("[|\"\\s]*+\\d++(?:\\.0++)?\"?[,;|\\s]");
    /** One digit in a row's last cell, where a family's size stands: the {@code ,2} of {@code 1,2,4,1,3,2}. */
    private static final Pattern LAST_CELL = Pattern.compile("[,;|\\s]\"?\\d\"?[|\\s]*+$");

    /**
     * Reads the line as a header, if it looks like one. A title can look so too, which {@link #fitsFirstRow} rules out.
     */
    static Optional<TableHeader> of(String line) {
        if (firstWordHasDigit(line) || "([{".indexOf(line.charAt(0)) >= 0 || Label.isPlainGridRow(line)) {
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
        // The other columns have names with letters, as in "no,a,b,c", or are numbered, as in "no,1,2,3".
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

    /** No header begins with such a word, and most lines of answers do, as {@code No.1} is one. */
    private static boolean firstWordHasDigit(String line) {
        for (int i = 0; i < line.length() && " ,;\t|".indexOf(line.charAt(i)) < 0; i++) {
            if (NumberTokens.isDigit(line.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns true for names such as {@code x,y}, false for names such as {@code row,col}, and nothing for any others.
     */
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

    /** Whether the line can be the table's first row: it begins with a number, and has as many cells as the header. */
    boolean fitsFirstRow(String line) {
        return FIRST_CELL.matcher(line).lookingAt() && new NumberTokens(line).size() == cellCount;
    }

    /** Returns a row without its index and family cells, or nothing if the line does not begin with a number. */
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
