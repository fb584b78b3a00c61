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
    public static final int OTHER = Integer.MIN_VALUE;
    /** Larger numbers are read as this one. */
    private static final int HUGE = WrittenPath.BEYOND_ANY_BOARD;

    private static final String SEPARATORS = " \t,;|[](){}<>\"'、→";
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d(?:\\.\\d{1,30})?e\\+\\d\\d");
    private static final Set<String> PLACEHOLDERS =
            Set.of("nan", "none", "null", "nil", "undefined", "inf", "n/a", "#n/a", "na");
    private static final String BLANKS = "#.x-*_";

    private final IntList values = new IntList();
    private int others;
    private int words;
    private int run;
    private int longestRun;
    private String firstOther = "";
    private String firstStrange = "";

    NumberTokens(String text) {
        for (int from = 0, to = 0; from < text.length(); from = ++to) {
            while (to < text.length() && !separates(text, to)) {
                to++;
            }
            if (to > from) {
                add(text, from, to);
            }
        }
    }

    /** A dash is a sign unless it follows a number or begins an arrow. */
    static boolean separates(String text, int at) {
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
            value = Math.min(HUGE, 10 * value + text.charAt(at) - '0');
        }
        if (at > first && at < to && text.charAt(at) == '.') {
            do {
                at++;
            } while (at < to && text.charAt(at) == '0');
        }
        if (at > first && at < to) {
            return scientific(text.substring(from, to));
        }
        return at == first ? OTHER : (int) (first > from ? -value : value);
    }

    private static int scientific(String token) {
        double value = SCIENTIFIC.matcher(token).matches() ? Double.parseDouble(token) : Double.NaN;
        return value == Math.rint(value) ? (int) Math.min(HUGE, value) : OTHER;
    }

    private void add(String text, int from, int to) {
        int value = valueOf(text, from, to);
        values.add(value);
        run = value == OTHER ? 0 : run + 1;
        longestRun = Math.max(longestRun, run);
        if (value == OTHER) {
            String token = text.substring(from, to);
            others++;
            words += isWord(token) ? 1 : 0;
            firstOther = firstOther.isEmpty() ? token : firstOther;
            boolean blank = token.chars().allMatch(symbol -> BLANKS.indexOf(symbol) >= 0);
            firstStrange = firstStrange.isEmpty() && !blank ? token : firstStrange;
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
    public int count() {
        return size() - others;
    }

    /** Whether it is a row of numbers, perhaps a damaged one, and no sentence that mentions some. */
    public boolean isRow() {
        return others == 0
                ? count() >= 2
                : longestRun >= 4 || (size() > 3 && count() > 2 * words && (words == 0 || count() >= others));
    }

    /** The first token that is no number. */
    public Optional<String> other() {
        return firstOther.isEmpty() ? Optional.empty() : Optional.of(firstOther);
    }

    /** The first token that is neither a number nor a mark for an empty square. */
    public Optional<String> strange() {
        return firstStrange.isEmpty() ? Optional.empty() : Optional.of(firstStrange);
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
