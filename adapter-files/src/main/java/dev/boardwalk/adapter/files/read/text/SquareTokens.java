package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.model.check.IntList;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line read as a list of squares, such as {@code (0,0) (1,2)}, {@code 0,0 1,2} or {@code a1 b3}. Each square is kept
 * as the two numbers that were written, since only the whole file shows what they mean. A chess name gives its rank
 * first and its letter second, each from 1, so {@code b3} is 3 and 2.
 */
public final class SquareTokens {
    /**
     * Matches a pair in brackets, {@code (1,2)} (groups 1 and 2); a chess name, {@code b3}, also in {@code a1b3c1}
     * (groups 3 and 4); a bare pair, {@code 1,2}, but not in {@code 1,2,3} (groups 5 and 6); or any other word or
     * number (group 7).
     */
    private static final Pattern TOKEN =
            Pattern.compile("[(\\[{<]\\s*+(-?\\d++)(?:\\s*+[,;]\\s*+|\\s++)(-?\\d++)\\s*+[)\\]}>]"
                    + "|(?<![\\p{L}])([a-z]{1,3}+)(\\d++)(?:(?=[a-z]{1,3}+\\d)|(?!\\p{L}))"
                    + "|(?<![\\d,])(\\d++),(\\d++)(?![\\d\\p{L}]|[,.]\\d)"
                    + "|([\\p{L}\\d\\uFFFD?]++)");

    private static final int LETTERS = 26;

    private final IntList firsts = new IntList();
    private final IntList seconds = new IntList();
    private Style style = Style.BARE;
    private String firstNonSquare = "";
    private int nonSquares;
    /** How many of the tokens that are not squares are words, and so suggest a sentence. */
    private int words;

    private int nonSquaresBeforeLastSquare;
    private int wordsBeforeLastSquare;
    /** What a piece's letter, such as the {@code q} of {@code qa2}, has added to the number of every column. */
    private int pieceOffset;

    private boolean hasMultiLetterColumn;

    /**
     * How a square is written: bare as {@code 1,2} or {@code 1 2}, in brackets as {@code (1,2)}, or as the chess name
     * {@code b3}.
     */
    public enum Style {
        BARE,
        BRACKETS,
        CHESS
    }

    SquareTokens(String text, NumberTokens numbers) {
        // Two numbers alone, "3 4", are one square. A plain row such as "2 4 1 3" has none, so it skips the pattern.
        if (numbers.size() == 2 && numbers.numberCount() == 2) {
            add(numbers.get(0), numbers.get(1), NumberTokens.isDigit(text.charAt(0)) ? Style.BARE : Style.BRACKETS);
        } else if (numbers.numberCount() < numbers.size()
                || (numbers.size() % 2 == 0 && text.indexOf(',') >= 0)
                || text.indexOf('(') >= 0) {
            for (Matcher token = TOKEN.matcher(text); token.find(); ) {
                add(text, token);
            }
            dropRemarkAndPieceLetters();
        }
    }

    /**
     * Ignores words after the last square, as in {@code a1 b3 c1 (3 steps)}, and a queen's or knight's letter before
     * every square, as in {@code Qa2 Qb4 Qc1}. Both rules need three squares, so that a sentence does not pass for a
     * list.
     */
    private void dropRemarkAndPieceLetters() {
        if (size() >= 3 && words > wordsBeforeLastSquare) {
            nonSquares = nonSquaresBeforeLastSquare;
            words = wordsBeforeLastSquare;
            firstNonSquare = nonSquares == 0 ? "" : firstNonSquare;
        }
        for (char piece : new char[] {'q', 'n'}) {
            int offset = (piece - 'a' + 1) * LETTERS;
            if (style == Style.CHESS
                    && size() >= 3
                    && seconds.stream().allMatch(column -> column > offset && column <= offset + LETTERS)) {
                pieceOffset = offset;
            }
        }
    }

    private void add(String text, Matcher token) {
        boolean chess = token.start(3) >= 0;
        // A chess name among pairs, or a pair among chess names, is not counted as a square.
        if (token.start(7) >= 0 || (size() > 0 && chess != (style == Style.CHESS))) {
            nonSquares++;
            words += NumberTokens.isWord(token.group()) ? 1 : 0;
            firstNonSquare = firstNonSquare.isEmpty() ? token.group() : firstNonSquare;
        } else if (chess) {
            hasMultiLetterColumn |= token.group(3).length() > 1;
            add(
                    value(text, token, 4),
                    token.group(3).chars().reduce(0, (sum, letter) -> sum * LETTERS + letter - 'a' + 1),
                    Style.CHESS);
        } else {
            int group = token.start(1) >= 0 ? 1 : 5;
            add(value(text, token, group), value(text, token, group + 1), group == 1 ? Style.BRACKETS : Style.BARE);
        }
    }

    private static int value(String text, Matcher token, int group) {
        return NumberTokens.valueOf(text, token.start(group), token.end(group));
    }

    private void add(int first, int second, Style tokenStyle) {
        firsts.add(first);
        seconds.add(second);
        style = tokenStyle;
        nonSquaresBeforeLastSquare = nonSquares;
        wordsBeforeLastSquare = words;
    }

    public int size() {
        return firsts.size();
    }

    public int first(int index) {
        return firsts.get(index);
    }

    public int second(int index) {
        return seconds.get(index) - pieceOffset;
    }

    public Style style() {
        return style;
    }

    /**
     * Whether the line is a list of squares, perhaps a damaged one such as {@code a3 b1 c? d?}, and not a sentence that
     * mentions some, such as {@code a1 is far from h8}. The more words it has, the more squares it needs.
     */
    public boolean isList() {
        return size() > 0
                && (nonSquares == 0
                        || (words == 0 && style != Style.BARE && size() + nonSquares > 3)
                        || size() >= 4 + words
                        || (size() > nonSquares && size() > 2 * words));
    }

    /**
     * Whether the squares could as well be a title such as {@code lab3}, a header such as {@code q1, q2, q3}, or an
     * echo of the program's input such as {@code 3 4}.
     */
    public boolean mayBeOtherText() {
        return size() == 1
                ? style == Style.BARE || hasMultiLetterColumn
                : style == Style.CHESS && seconds.stream().distinct().count() == 1;
    }

    /** The first token that is not a square, apart from a remark at the end of the line. */
    public Optional<String> firstNonSquare() {
        return firstNonSquare.isEmpty() ? Optional.empty() : Optional.of(firstNonSquare);
    }
}
