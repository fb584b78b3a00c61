package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Recognises one row of a drawn board of queens, such as {@code . Q . .}, {@code 0 1 0 0} or {@code |   | Q |}. The
 * row's <em>cells</em> are its symbols without spacing and borders, one for each square: {@code .q..}.
 */
final class GridRow {
    /** The symbols that mean nothing but a queen. A {@code 1} or a {@code *} may also be a number or decoration. */
    static final String UNAMBIGUOUS_QUEENS = "q♛♕后皇";

    private static final String QUEENS = "1*@●■★" + UNAMBIGUOUS_QUEENS;
    static final String EMPTY = ".0#-_·□○☆口+";
    /**
     * Some programs draw a queen with these, and some an empty square. The commonest symbol is empty, so
     * {@code O X O O} and {@code X O X X} are the same row.
     */
    static final String QUEEN_OR_EMPTY = "xo×";

    /** All the symbols of a board. {@link #squareCount} relies on this order, with the unambiguous queens last. */
    static final String SYMBOLS = EMPTY + QUEEN_OR_EMPTY + QUEENS;
    /** A row may have its number at both ends, with up to three digits each. */
    private static final int MAX_LABEL_DIGITS = 6;

    private static final String SPACING = " \t,;|\"'[](){}│┃║";
    private static final Pattern SPACES = Pattern.compile("[\\Q" + SPACING + "\\E]+");
    /** The {@code .} or {@code .0} after each number of a row of floats, as NumPy prints it: {@code [0. 1. 0. 0.]}. */
    private static final Pattern DECIMAL_POINT = Pattern.compile("(?<=[01])\\.0?(?=[\\s,\\]])");
    /** A row saved from a spreadsheet in which only the queen's cell is filled: {@code ,Q,,}. */
    private static final Pattern SPREADSHEET_ROW = Pattern.compile("[,;" + UNAMBIGUOUS_QUEENS + "]++");
    /** An empty square drawn as spaces between two bars, as in {@code |   | Q |}. */
    private static final Pattern BLANK_BETWEEN_BARS = Pattern.compile("[|│┃║] ++(?=[|│┃║])");
    /** A row's number before or after its squares: the {@code 3} of {@code 3 Q . . .}. */
    private static final Pattern ROW_LABELS =
            Pattern.compile("^\\d{1,3}[\\s|│]++(?=[^\\d\\s,;|│])|(?<=[^\\d\\s,;|│])[\\s|│]++\\d{1,3}$");

    private GridRow() {}

    /** Returns how many squares the cells make, or 0 if the line is not a row of a board. */
    static int squareCount(DataLine line, String cells) {
        int knownSymbols = 0;
        int digits = 0;
        int zeros = 0;
        boolean hasUnambiguousQueen = false;
        boolean hasQueen = false;
        for (int i = 0; i < cells.length(); i++) {
            char symbol = cells.charAt(i);
            int symbolIndex = SYMBOLS.indexOf(symbol);
            knownSymbols += symbolIndex >= 0 ? 1 : 0;
            digits += NumberTokens.isDigit(symbol) ? 1 : 0;
            zeros += symbol == '0' ? 1 : 0;
            hasQueen |= symbolIndex >= EMPTY.length();
            hasUnambiguousQueen |= symbolIndex >= SYMBOLS.length() - UNAMBIGUOUS_QUEENS.length();
        }
        int length = cells.length();
        boolean remark = line.label().isRemark();
        // A row of digits, "0 1 0 0", is at least half zeros and has no digit above one, which tells it from a bad list
        // of columns such as "1 1 1 1". In any other row, a quarter of the symbols may be damaged: "Q?..".
        boolean looksLikeRow =
                digits == length ? knownSymbols == length && 2 * zeros >= length : 4L * knownSymbols >= 3L * length;
        // Zeros with a dot, "0.001", are a time. After a remark, an unknown symbol or unspaced digits, as in
        // "count: 1000", are no row. A line of stars or hashes may be a border.
        looksLikeRow &= !(zeros > 0 && cells.contains("."))
                && !(remark && (knownSymbols < length || line.body().length() == digits))
                && !isAllStarsOrHashes(cells);
        // After a remark a row needs a queen, unlike "press any key . . . .". The less distinctive the symbols are, the
        // longer the row must be.
        return looksLikeRow
                        && (hasQueen || !remark)
                        && length >= (hasUnambiguousQueen ? 2 : digits == length || remark ? 4 : 3)
                ? length
                : 0;
    }

    /**
     * Whether the cells are like {@code ****} or {@code ####}. That is a border, except on a board drawn with those
     * symbols.
     */
    static boolean isAllStarsOrHashes(String cells) {
        return (cells.startsWith("*") || cells.startsWith("#"))
                && cells.chars().allMatch(symbol -> symbol == cells.charAt(0));
    }

    /**
     * Turns a spreadsheet's {@code ,q,,} into {@code .q..}, and NumPy's {@code [0. 1. 0. 0.]} into {@code [0 1 0 0]}.
     */
    private static String normalizeCells(String body) {
        if (body.contains("0.")) {
            return DECIMAL_POINT.matcher(body).replaceAll("");
        }
        return (body.contains(",,") || body.contains(";;") || body.contains(",q,"))
                        && SPREADSHEET_ROW.matcher(body).matches()
                ? Arrays.stream(body.split("[,;]", -1))
                        .map(cell -> cell.isEmpty() ? "." : cell)
                        .collect(Collectors.joining())
                : body;
    }

    /**
     * Returns one symbol for each square, without spacing, borders and row numbers: {@code | . | q |} gives {@code .q}.
     */
    static String cells(DataLine line) {
        if (hasManyDigitsAboveOne(line.body())) {
            return "";
        }
        String body = normalizeCells(line.body());
        boolean hasBars =
                body.indexOf('|') >= 0 || body.indexOf('│') >= 0 || body.indexOf('┃') >= 0 || body.indexOf('║') >= 0;
        String drawn = hasBars ? BLANK_BETWEEN_BARS.matcher(body).replaceAll("|.") : body;
        StringBuilder cells = new StringBuilder();
        int digits = 0;

        for (int i = 0; i < drawn.length(); i++) {
            char symbol = drawn.charAt(i);
            digits += NumberTokens.isDigit(symbol) ? 1 : 0;

            if (SPACING.indexOf(symbol) < 0) {
                cells.append(symbol);
            }
        }
        // In a row that is almost all digits, such as "0 1 0 x", a digit at either end is a square and no row number.
        if (digits == 0 || cells.length() - digits <= 2) {
            return cells.toString();
        }
        return SPACES.matcher(ROW_LABELS.matcher(drawn).replaceAll("")).replaceAll("");
    }

    /** So many digits above one make a line a list of columns, which can be far too long to search or copy. */
    private static boolean hasManyDigitsAboveOne(String body) {
        int count = 0;
        for (int i = 0; i < body.length() && count <= MAX_LABEL_DIGITS; i++) {
            count += body.charAt(i) > '1' && body.charAt(i) <= '9' ? 1 : 0;
        }
        return count > MAX_LABEL_DIGITS;
    }
}
