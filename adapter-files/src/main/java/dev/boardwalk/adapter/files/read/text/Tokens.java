package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.model.check.WrittenPath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The numbers, words and marks of one line, each with its place. Spaces, commas, brackets and the lines of a table only
 * separate them. For example, {@code No.12: (3,-1) #} is a word, a mark, the numbers 12, 3 and -1, and another mark.
 */
public final class Tokens {
    private static final int WORD = Integer.MIN_VALUE;
    private static final int MARK = WORD + 1;
    private static final int DECIMAL = WORD + 2;
    private static final String SEPARATORS = ",;|\"'[](){}:=、";
    private static final Pattern FRACTION = Pattern.compile("\\.\\d{1,20}+(?:e[+-]?\\d{1,2})?|e[+-]\\d\\d");

    private final String text;
    private int[] starts;
    private int[] ends;
    private int[] values;
    private int count;
    private @Nullable List<Run> knownRuns;

    /**
     * Three or more numbers with the same punctuation between them, such as {@code 2, 4, 1, 3}.
     *
     * @param first the index of the first number's token
     * @param stride how far apart the numbers' tokens are, which is more than 1 if marks such as arrows separate them
     */
    public record Run(int first, int length, int stride) {
        public int token(int index) {
            return first + index * stride;
        }

        public int last() {
            return token(length - 1);
        }
    }

    public Tokens(String text) {
        this.text = text;
        starts = new int[Math.min(text.length() / 2 + 1, 1 << 13)];
        ends = new int[starts.length];
        values = new int[starts.length];
        int at = 0;
        while (at < text.length()) {
            char symbol = text.charAt(at);
            if (isDigit(symbol) || isSign(at)) {
                at = addNumber(at);
            } else if (isSeparator(symbol)) {
                at++;
            } else {
                at = addWordOrMark(at);
            }
        }
    }

    public static boolean isDigit(int symbol) {
        return symbol >= '0' && symbol <= '9';
    }

    public static boolean isSeparator(char symbol) {
        return symbol == ' ' || symbol == '\t' || SEPARATORS.indexOf(symbol) >= 0 || (symbol >= '─' && symbol <= '╿');
    }

    /** The minus of {@code 2-4} or {@code a1-3} joins two things, and is no sign. */
    private boolean isSign(int at) {
        return text.charAt(at) == '-'
                && at + 1 < text.length()
                && isDigit(text.charAt(at + 1))
                && (at == 0 || " \t,;|\"'[({:=│".indexOf(text.charAt(at - 1)) >= 0);
    }

    private int addNumber(int start) {
        boolean isNegative = text.charAt(start) == '-';
        int end = isNegative ? start + 1 : start;
        long size = 0;
        for (; end < text.length() && isDigit(text.charAt(end)); end++) {
            size = Math.min(10 * size + text.charAt(end) - '0', WrittenPath.BEYOND_ANY_BOARD);
        }
        int value = (int) (isNegative ? -size : size);
        if (end < text.length() && (text.charAt(end) == '.' || text.charAt(end) == 'e') && end - start < 20) {
            Matcher fraction = FRACTION.matcher(text).region(end, text.length());
            if (fraction.lookingAt()) {
                // Spreadsheets and NumPy write the whole number 12 as 12.0 or as 1.2e+01.
                double exact = Double.parseDouble(text.substring(start, fraction.end()));
                return add(
                        start,
                        fraction.end(),
                        exact == Math.rint(exact) && Math.abs(exact) < WrittenPath.BEYOND_ANY_BOARD
                                ? (int) exact
                                : DECIMAL);
            }
            end += text.charAt(end) == '.' ? 1 : 0;
        }
        return add(start, end, value);
    }

    private int addWordOrMark(int start) {
        int end = start;
        // Chinese has no spaces, so a word also ends where Latin letters begin.
        while (end < text.length()
                && Character.isLetter(text.charAt(end))
                && Character.isIdeographic(text.charAt(end)) == Character.isIdeographic(text.charAt(start))) {
            end++;
        }
        return end > start ? add(start, end, WORD) : add(start, text.offsetByCodePoints(start, 1), MARK);
    }

    private int add(int start, int end, int value) {
        if (count == starts.length) {
            // The part that has been read tells how many tokens a long line has in all.
            int room =
                    (int) Math.max(count + count / 8 + 8, Math.min(text.length(), (long) count * text.length() / end));
            starts = Arrays.copyOf(starts, room);
            ends = Arrays.copyOf(ends, room);
            values = Arrays.copyOf(values, room);
        }
        starts[count] = start;
        ends[count] = end;
        values[count++] = value;
        return end;
    }

    public int count() {
        return count;
    }

    public boolean isNumber(int token) {
        return values[token] > DECIMAL;
    }

    public boolean isWord(int token) {
        return values[token] == WORD;
    }

    public boolean isMark(int token) {
        return values[token] == MARK;
    }

    public int value(int token) {
        return values[token];
    }

    public int start(int token) {
        return starts[token];
    }

    public int end(int token) {
        return ends[token];
    }

    public char initial(int token) {
        return text.charAt(starts[token]);
    }

    public String text(int token) {
        return text.substring(starts[token], ends[token]);
    }

    public IntStream numbers() {
        return IntStream.range(0, count).filter(this::isNumber).map(this::value);
    }

    public IntStream numbers(Run run) {
        return IntStream.range(0, run.length()).map(index -> values[run.token(index)]);
    }

    /** The first number after a token, or -1 if there is none. */
    public int numberAfter(int token) {
        for (int next = token + 1; next < count; next++) {
            if (isNumber(next)) {
                return next;
            }
        }
        return -1;
    }

    /** The text between two tokens, without its spaces. */
    public String between(int left, int right) {
        return text.substring(ends[left], starts[right]).replace(" ", "").replace("\t", "");
    }

    /** Whether {@link #between} would return this text. */
    public boolean hasBetween(int left, int right, String expected) {
        int matched = 0;
        for (int at = ends[left]; at < starts[right]; at++) {
            char symbol = text.charAt(at);
            if (symbol != ' '
                    && symbol != '\t'
                    && (matched == expected.length() || symbol != expected.charAt(matched++))) {
                return false;
            }
        }
        return matched == expected.length();
    }

    /** What stands between the numbers of a run. */
    public String separator(Run run) {
        return between(run.first(), run.token(1));
    }

    /** The runs from left to right. A number that could end one and begin the next belongs to the longer. */
    public List<Run> runs() {
        if (knownRuns == null) {
            knownRuns = findRuns();
        }
        return knownRuns;
    }

    private List<Run> findRuns() {
        List<Run> runs = new ArrayList<>();
        int first = numberAfter(-1);
        while (first >= 0 && numberAfter(first) >= 0) {
            Run run = runFrom(first);
            first = run.last();
            int previous = runs.size() - 1;
            if (run.length() > 2 && previous >= 0 && runs.get(previous).last() == run.first()) {
                Run earlier = runs.get(previous);
                if (earlier.length() >= run.length()) {
                    run = new Run(run.token(1), run.length() - 1, run.stride());
                } else if (earlier.length() > 3) {
                    runs.set(previous, new Run(earlier.first(), earlier.length() - 1, earlier.stride()));
                } else {
                    runs.remove(previous);
                }
            }
            if (run.length() > 2) {
                runs.add(run);
            }
        }
        return runs;
    }

    private Run runFrom(int first) {
        int stride = numberAfter(first) - first;
        for (int token = first + 1; token < first + stride; token++) {
            if (!isMark(token)) {
                return new Run(first, 2, stride);
            }
        }
        String separator = between(first, first + stride);
        int last = first + stride;
        while (last + stride < count && isNumber(last + stride) && hasBetween(last, last + stride, separator)) {
            last += stride;
        }
        return new Run(first, (last - first) / stride + 1, stride);
    }

    /** Whether a run counts from 0 or 1, or down to it, as the numbers along the side of a board do. */
    public boolean isAxis(Run run) {
        int first = values[run.first()];
        int step = values[run.token(1)] - first;
        int lowest = Math.min(first, values[run.last()]);
        return Math.abs(step) == 1
                && (lowest == 0 || lowest == 1)
                && IntStream.range(0, run.length()).allMatch(index -> values[run.token(index)] == first + index * step);
    }
}
