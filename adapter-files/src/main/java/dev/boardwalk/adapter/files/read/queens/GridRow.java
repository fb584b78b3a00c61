package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Recognises one row of a drawn board. */
final class GridRow {
    static final String SURE_QUEENS = "q♛♕后皇";
    private static final String QUEENS = "1*@●■★" + SURE_QUEENS;
    static final String EMPTY = ".0#-_·□○☆口+";
    /** Some draw a queen with these, and some an empty square. They are empty if they are the commonest. */
    static final String EITHER = "xo×";

    static final String SYMBOLS = EMPTY + EITHER + QUEENS;
    private static final int MOST_LABEL_DIGITS = 6;
    private static final String SPACING = " \t,;|\"'[](){}│┃║";
    private static final Pattern SPACES = Pattern.compile("[\\Q" + SPACING + "\\E]+");
    private static final Pattern WHOLE_NUMBERS_DOT = Pattern.compile("(?<=[01])\\.0?(?=[\\s,\\]])");
    private static final Pattern BLANK_CELLS = Pattern.compile("[,;" + SURE_QUEENS + "]++");
    private static final Pattern BLANK_CELL = Pattern.compile("[|│┃║] ++(?=[|│┃║])");
    private static final Pattern ROW_LABELS =
            Pattern.compile("^\\d{1,3}[\\s|│]++(?=[^\\d\\s,;|│])|(?<=[^\\d\\s,;|│])[\\s|│]++\\d{1,3}$");

    private GridRow() {}

    /** How many squares the row has, or 0 if it is no row. */
    static int measure(DataLine entry, String cells) {
        int known = 0;
        int digits = 0;
        int zeros = 0;
        boolean sure = false;
        boolean hasQueen = false;
        for (int i = 0; i < cells.length(); i++) {
            char symbol = cells.charAt(i);
            int kind = SYMBOLS.indexOf(symbol);
            known += kind >= 0 ? 1 : 0;
            digits += NumberTokens.isDigit(symbol) ? 1 : 0;
            zeros += symbol == '0' ? 1 : 0;
            hasQueen |= kind >= EMPTY.length();
            sure |= kind >= SYMBOLS.length() - SURE_QUEENS.length();
        }
        int length = cells.length();
        boolean remark = entry.label().isRemark();
        // A row of digits is mostly zeros and has none above one, which tells it from a bad list of columns.
        boolean drawn = digits == length ? known == length && 2 * zeros >= length : 4L * known >= 3L * length;
        // Zeros with a dot are a time, and a line of stars may be a rule.
        drawn &= !(zeros > 0 && cells.contains("."))
                && !(remark && (known < length || entry.body().length() == digits))
                && !isRule(cells);
        return drawn && (hasQueen || !remark) && length >= (sure ? 2 : digits == length || remark ? 4 : 3) ? length : 0;
    }

    /** Whether it is all stars or all hashes, and so a row only on a board that is drawn with those. */
    static boolean isRule(String cells) {
        return (cells.startsWith("*") || cells.startsWith("#"))
                && cells.chars().allMatch(symbol -> symbol == cells.charAt(0));
    }

    /** Fills a spreadsheet's blank cells, and takes the dots off NumPy's numbers. */
    private static String spelledOut(String body) {
        if (body.contains("0.")) {
            return WHOLE_NUMBERS_DOT.matcher(body).replaceAll("");
        }
        return (body.contains(",,") || body.contains(";;") || body.contains(",q,"))
                        && BLANK_CELLS.matcher(body).matches()
                ? Arrays.stream(body.split("[,;]", -1))
                        .map(cell -> cell.isEmpty() ? "." : cell)
                        .collect(Collectors.joining())
                : body;
    }

    /** One symbol for each square, without spacing, borders and row labels. */
    static String cells(DataLine entry) {
        String body = spelledOut(entry.body());
        boolean ruled =
                body.indexOf('|') >= 0 || body.indexOf('│') >= 0 || body.indexOf('┃') >= 0 || body.indexOf('║') >= 0;
        String drawn = ruled ? BLANK_CELL.matcher(body).replaceAll("|.") : body;
        StringBuilder cells = new StringBuilder();
        int digits = 0;
        int high = 0;
        for (int i = 0; i < drawn.length(); i++) {
            char symbol = drawn.charAt(i);
            digits += NumberTokens.isDigit(symbol) ? 1 : 0;
            if (symbol > '1' && symbol <= '9' && ++high > MOST_LABEL_DIGITS) {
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
