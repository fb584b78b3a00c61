package dev.boardwalk.adapter.files.read.text;

import dev.boardwalk.application.model.check.IntList;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line read as a list of squares. A chess name gives its rank and its file, each from 1. */
public final class SquareTokens {
    private static final Pattern TOKEN =
            Pattern.compile("[(\\[{<]\\s*+(-?\\d++)(?:\\s*+[,;]\\s*+|\\s++)(-?\\d++)\\s*+[)\\]}>]"
                    + "|(?<![\\p{L}])([a-z]{1,3}+)(\\d++)(?:(?=[a-z]{1,3}+\\d)|(?!\\p{L}))"
                    + "|(?<![\\d,])(\\d++),(\\d++)(?![\\d\\p{L}]|,\\d)"
                    + "|([\\p{L}\\d\\uFFFD?]++)");
    private static final int LETTERS = 26;

    private final IntList firsts = new IntList();
    private final IntList seconds = new IntList();
    private Style style = Style.BARE;
    private String firstNonSquare = "";
    private int nonSquares;
    private int words;
    private int nonSquaresBeforeLastSquare;
    private int wordsBeforeLastSquare;
    private int pieceOffset;
    private boolean hasMultiLetterColumn;

    /** How squares are written. */
    public enum Style {
        BARE,
        BRACKETS,
        CHESS
    }

    SquareTokens(String text, NumberTokens numbers) {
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

    /** Words after the last square are a remark, and a piece's letter before each is no part of its file. */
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

    /** Whether it is a list of squares, perhaps a damaged one, and no sentence that mentions some. */
    public boolean isList() {
        return size() > 0
                && (nonSquares == 0
                        || (words == 0 && style != Style.BARE && size() + nonSquares > 3)
                        || size() >= 4 + words
                        || (size() > nonSquares && size() > 2 * words));
    }

    /** Whether it could as well be a title such as "lab3", a header such as "q1, q2, q3", or an echo of some input. */
    public boolean mayBeOtherText() {
        return size() == 1
                ? style == Style.BARE || hasMultiLetterColumn
                : style == Style.CHESS && seconds.stream().distinct().count() == 1;
    }

    /** The first token that is no square. */
    public Optional<String> firstNonSquare() {
        return firstNonSquare.isEmpty() ? Optional.empty() : Optional.of(firstNonSquare);
    }
}
