package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.model.check.IntList;
import dev.boardwalk.application.model.check.WrittenPath;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A line read as a row of numbers, with whatever else stands among them. */
public final class NumberTokens {
    /** The value of a token that is no number. */
    public static final int NOT_A_NUMBER = Integer.MIN_VALUE;
    /** Larger numbers are read as this one. */
    private static final int MAX_VALUE = WrittenPath.BEYOND_ANY_BOARD;

    private static final String SEPARATORS = " \t,;|[](){}<>\"'、→";
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d(?:\\.\\d{1,30})?e\\+\\d\\d");
    private static final Set<String> PLACEHOLDERS =
            Set.of("nan", "none", "null", "nil", "undefined", "inf", "n/a", "#n/a", "na");
    private static final String EMPTY_SQUARE_MARKS = "#.x-*_";

    private final IntList values = new IntList();
    private int nonNumbers;
    private int words;
    private int numbersInARow;
    private int mostNumbersInARow;
    private String firstNonNumber = "";
    private String firstBadCell = "";

    NumberTokens(String text) {
        for (int from = 0, to = 0; from < text.length(); from = ++to) {
            while (to < text.length() && !isSeparator(text, to)) {
                to++;
            }
            if (to > from) {
                add(text, from, to);
            }
        }
    }

    /** A dash is a sign unless it follows a number or begins an arrow. */
    static boolean isSeparator(String text, int at) {
        char character = text.charAt(at);
        if (isDigit(character)) {
            return false;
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

    /** A whole number, perhaps written as 3.0 or 3.0e+00 or ending a sentence; or {@link #OTHER}. */
    static int valueOf(String text, int from, int to) {
        int first = from < to && text.charAt(from) == '-' ? from + 1 : from;
        int at = first;
        long value = 0;
        for (; at < to && isDigit(text.charAt(at)); at++) {
            value = Math.min(MAX_VALUE, 10 * value + text.charAt(at) - '0');
        }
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
            firstNonNumber = firstNonNumber.isEmpty() ? token : firstNonNumber;
            boolean blank = token.chars().allMatch(symbol -> EMPTY_SQUARE_MARKS.indexOf(symbol) >= 0);
            firstBadCell = firstBadCell.isEmpty() && !blank ? token : firstBadCell;
        }
    }

    /** What programs and spreadsheets print in place of a number is no word. */
    static boolean isWord(String token) {
        return !PLACEHOLDERS.contains(token)
                && token.chars()
                                .filter(Character::isLetter)
                                .map(letter -> Character.isIdeographic(letter) ? 2 : 1)
                                .sum()
                        >= 2;
    }

    /** The number of tokens. */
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

    /** Whether it is a row of numbers, perhaps a damaged one, and no sentence that mentions some. */
    public boolean isRow() {
        return nonNumbers == 0
                ? numberCount() >= 2
                : mostNumbersInARow >= 4
                        || (size() > 3 && numberCount() > 2 * words && (words == 0 || numberCount() >= nonNumbers));
    }

    /** The first token that is no number. */
    public Optional<String> firstNonNumber() {
        return firstNonNumber.isEmpty() ? Optional.empty() : Optional.of(firstNonNumber);
    }

    /** The first token that is neither a number nor a mark for an empty square. */
    public Optional<String> firstBadCell() {
        return firstBadCell.isEmpty() ? Optional.empty() : Optional.of(firstBadCell);
    }

    /** Whether the tokens count up or down by one, as the labels of an axis do. */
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
