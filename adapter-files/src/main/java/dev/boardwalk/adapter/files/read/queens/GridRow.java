package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Recognises one row of a drawn board. */
final class GridRow {
    static final String UNAMBIGUOUS_QUEENS = "q♛♕后皇";
    private static final String QUEENS = "1*@●■★" + UNAMBIGUOUS_QUEENS;
    static final String EMPTY = ".0#-_·□○☆口+";
    /** Some draw a queen with these, and some an empty square. They are empty if they are the commonest. */
    static final String QUEEN_OR_EMPTY = "xo×";

    static final String SYMBOLS = EMPTY + QUEEN_OR_EMPTY + QUEENS;
    private static final int MAX_LABEL_DIGITS = 6;
    private static final String SPACING = " \t,;|\"'[](){}│┃║";
    private static final Pattern SPACES = Pattern.compile("[\\Q" + SPACING + "\\E]+");
    private static final Pattern DECIMAL_POINT = Pattern.compile("(?<=[01])\\.0?(?=[\\s,\\]])");
    private static final Pattern SPREADSHEET_ROW = Pattern.compile("[,;" + UNAMBIGUOUS_QUEENS + "]++");
    private static final Pattern BLANK_BETWEEN_BARS = Pattern.compile("[|│┃║] ++(?=[|│┃║])");
    private static final Pattern ROW_LABELS =
            Pattern.compile("^\\d{1,3}[\\s|│]++(?=[^\\d\\s,;|│])|(?<=[^\\d\\s,;|│])[\\s|│]++\\d{1,3}$");

    private GridRow() {}

    /** How many squares the row has, or 0 if it is no row. */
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
        // A row of digits is mostly zeros and has none above one, which tells it from a bad list of columns.
        boolean looksLikeRow =
                digits == length ? knownSymbols == length && 2 * zeros >= length : 4L * knownSymbols >= 3L * length;
        // Zeros with a dot are a time, and a line of stars may be a rule.
        looksLikeRow &= !(zeros > 0 && cells.contains("."))
                && !(remark && (knownSymbols < length || line.body().length() == digits))
                && !isAllStarsOrHashes(cells);
        return looksLikeRow
                        && (hasQueen || !remark)
                        && length >= (hasUnambiguousQueen ? 2 : digits == length || remark ? 4 : 3)
                ? length
                : 0;
    }

    /** Whether it is all stars or all hashes, and so a row only on a board that is drawn with those. */
    static boolean isAllStarsOrHashes(String cells) {
        return (cells.startsWith("*") || cells.startsWith("#"))
                && cells.chars().allMatch(symbol -> symbol == cells.charAt(0));
    }

    /** Fills a spreadsheet's blank cells, and takes the dots off NumPy's numbers. */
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

    /** One symbol for each square, without spacing, borders and row labels. */
    static String cells(DataLine line) {
        String body = normalizeCells(line.body());
        boolean hasBars =
                body.indexOf('|') >= 0 || body.indexOf('│') >= 0 || body.indexOf('┃') >= 0 || body.indexOf('║') >= 0;
        String drawn = hasBars ? BLANK_BETWEEN_BARS.matcher(body).replaceAll("|.") : body;
        StringBuilder cells = new StringBuilder();
        int digits = 0;
        int digitsAboveOne = 0;
        for (int i = 0; i < drawn.length(); i++) {
            char symbol = drawn.charAt(i);
            digits += NumberTokens.isDigit(symbol) ? 1 : 0;
            if (symbol > '1' && symbol <= '9' && ++digitsAboveOne > MAX_LABEL_DIGITS) {
                // A list of columns, which can be far too long to copy.
                return "";
            }
            if (SPACING.indexOf(symbol) < 0) {
                cells.append(symbol);
            }
        }
        if (digits == 0 || cells.length() - digits <= 2) {
            return cells.toString();
        }
        return SPACES.matcher(ROW_LABELS.matcher(drawn).replaceAll("")).replaceAll("");
    }
}
