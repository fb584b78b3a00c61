package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.model.check.IntList;
import dev.boardwalk.application.model.check.WrittenPath;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A line read as a row of numbers, such as {@code 2 4 1 3} or {@code [2, 4, 1, 3]}. A token that is not a number keeps
 * its place, so that a damaged row such as {@code 3 1 x 2} can be recognised and reported.
 */
public final class NumberTokens {
    /** The value that {@link #get} gives for a token that is not a number. */
    public static final int NOT_A_NUMBER = Integer.MIN_VALUE;
    /** Larger numbers are read as this one. */
    private static final int MAX_VALUE = WrittenPath.BEYOND_ANY_BOARD;

    private static final String SEPARATORS = " \t,;|[](){}<>\"'、→";
    /** NumPy's {@code savetxt} writes 11 as {@code 1.100000000000000000e+01}. */
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d(?:\\.\\d{1,30})?e\\+\\d\\d");
    /** What programs and spreadsheets print in place of a missing number, as in {@code [1, None, None, None]}. */
    static final Set<String> PLACEHOLDERS =
            Set.of("nan", "none", "null", "nil", "undefined", "inf", "n/a", "#n/a", "na");
    /** The symbols with which a tour's grid shows a square that has no step, as in {@code # 9 6 3}. */
    private static final String EMPTY_SQUARE_MARKS = "#.x-*_";

    private final IntList values = new IntList();
    private int nonNumbers;
    private int words;
    private int placeholders;
    private int numbersInARow;
    private int mostNumbersInARow;
    private String firstNonNumber = "";
    private String firstBadCell = "";

    NumberTokens(String text) {
        boolean dashIsMinus = text.indexOf('-') >= 0 && hasStrayDash(text);
        for (int from = 0, to = 0; from < text.length(); from = ++to) {
            while (to < text.length() && !isSeparator(text, to)) {
                to++;
            }
            if (to > from) {
                add(text, dashIsMinus && from > 0 && isDashBetweenDigits(text, from - 1) ? from - 1 : from, to);
            }
        }
    }

    /**
     * Whether dashes are too few to be the line's way of separating numbers, as in {@code 3,6,2,5,1-4}. They fill every gap in
     * {@code 2-4-1-3}, and every other gap in {@code 0-1 1-3 2-0}.
     */
    private static boolean hasStrayDash(String text) {
        int dashes = 0;
        int otherGaps = -1;
        for (int at = 0; at < text.length(); at++) {
            if (isDigit(text.charAt(at)) && (at == 0 || !isDigit(text.charAt(at - 1)))) {
                boolean afterDash = at > 0 && isDashBetweenDigits(text, at - 1);
                dashes += afterDash ? 1 : 0;
                otherGaps += afterDash ? 0 : 1;
            }
        }
        return otherGaps > 0 && (dashes == 1 || dashes + 1 < otherGaps);
    }

    private static boolean isDashBetweenDigits(String text, int at) {
        return text.charAt(at) == '-' && at > 0 && isDigit(text.charAt(at - 1)) && isDigit(text.charAt(at + 1));
    }

    /**
     * Whether the character separates tokens, as punctuation and box-drawing characters do. A dash is a minus sign,
     * unless it follows a digit, as in {@code 2-4-1-3}, or begins an arrow, as in {@code 2 -> 4}.
     */
    static boolean isSeparator(String text, int at) {
        char character = text.charAt(at);
        if (isDigit(character) || character == ' ') {
            return character == ' ';
        }
        if (character == '-' || character == '=') {
            return (at > 0 && isDigit(text.charAt(at - 1)))
                    || text.startsWith(">", at + 1)
                    || text.startsWith("->", at + 1);
        }
        return SEPARATORS.indexOf(character) >= 0 || (character >= '─' && character <= '╿');
    }

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    /**
     * Reads a whole number, which may be written as {@code 3.0} or {@code 3.0e+00}, or end a sentence as {@code 3.}
     * does. Returns {@link #NOT_A_NUMBER} for anything else.
     */
    static int valueOf(String text, int from, int to) {
        int first = from < to && text.charAt(from) == '-' ? from + 1 : from;
        int at = first;
        long value = 0;
        for (; at < to && isDigit(text.charAt(at)); at++) {
            value = value < MAX_VALUE ? 10 * value + text.charAt(at) - '0' : value;
        }
        value = Math.min(MAX_VALUE, value);
        if (at > first && at < to && text.charAt(at) == '.') {
            do {
                at++;
            } while (at < to && text.charAt(at) == '0');
        }
        if (at > first && at < to) {
            return scientificValue(text.substring(from, to));
        }
        return at == first ? NOT_A_NUMBER : (int) (first > from ? -value : value);
    }

    private static int scientificValue(String token) {
        double value = SCIENTIFIC.matcher(token).matches() ? Double.parseDouble(token) : Double.NaN;
        return value == Math.rint(value) ? (int) Math.min(MAX_VALUE, value) : NOT_A_NUMBER;
    }

    private void add(String text, int from, int to) {
        int value = valueOf(text, from, to);
        values.add(value);
        numbersInARow = value == NOT_A_NUMBER ? 0 : numbersInARow + 1;
        mostNumbersInARow = Math.max(mostNumbersInARow, numbersInARow);
        if (value == NOT_A_NUMBER) {
            String token = text.substring(from, to);
            nonNumbers++;
            words += isWord(token) ? 1 : 0;
            placeholders += PLACEHOLDERS.contains(token) ? 1 : 0;
            firstNonNumber = firstNonNumber.isEmpty() ? token : firstNonNumber;
            boolean blank = token.chars().allMatch(symbol -> EMPTY_SQUARE_MARKS.indexOf(symbol) >= 0);
            firstBadCell = firstBadCell.isEmpty() && !blank ? token : firstBadCell;
        }
    }

    /**
     * Whether the token has two letters or a Chinese character, and so suggests a sentence. A placeholder such as
     * {@code nan} is not a word, since it suggests a damaged row.
     */
    static boolean isWord(String token) {
        return !PLACEHOLDERS.contains(token)
                && token.chars()
                                .filter(Character::isLetter)
                                .map(letter -> Character.isIdeographic(letter) ? 2 : 1)
                                .sum()
                        >= 2;
    }

    /** The number of tokens, whether they are numbers or not. */
    public int size() {
        return values.size();
    }

    public int get(int index) {
        return values.get(index);
    }

    /** How many of the tokens are numbers. */
    public int numberCount() {
        return size() - nonNumbers;
    }

    /**
     * Whether the line is a row of numbers, perhaps a damaged one, and not a sentence that mentions some, such as
     * {@code 4 solutions in 3 seconds}. A line with other tokens needs four numbers side by side, as in
     * {@code 1 3 2 4 is fine too}, or four tokens with few words among them, as in {@code 3 1 x 2}.
     */
    public boolean isRow() {
        return nonNumbers == 0
                ? numberCount() >= 2
                : mostNumbersInARow >= 4
                        || (size() > 3
                                && numberCount() + placeholders > 2 * words
                                && (words == 0 || numberCount() >= nonNumbers));
    }

    /** The first token that is not a number. */
    public Optional<String> firstNonNumber() {
        return firstNonNumber.isEmpty() ? Optional.empty() : Optional.of(firstNonNumber);
    }

    /** The first token that is neither a number nor a mark for an empty square. */
    public Optional<String> firstBadCell() {
        return firstBadCell.isEmpty() ? Optional.empty() : Optional.of(firstBadCell);
    }

    /** Whether the tokens count up or down by one, as the column numbers {@code 1 2 3 4} above a drawn board do. */
    public boolean isAxis() {
        return countsByOne(size(), values::get);
    }

    /** Whether three or more values count up or down by one. */
    public static boolean countsByOne(int size, IntUnaryOperator value) {
        if (size < 3) {
            return false;
        }
        long step = (long) value.applyAsInt(1) - value.applyAsInt(0);
        return Math.abs(step) == 1
                && IntStream.range(1, size).allMatch(i -> (long) value.applyAsInt(i) - value.applyAsInt(i - 1) == step);
    }
}
