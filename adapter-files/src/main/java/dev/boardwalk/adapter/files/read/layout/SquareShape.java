package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * How a file writes one square, as two values and the text between them. For example, that text is a comma in {@code (1,2)},
 * nothing in {@code a1}, and ",column" in {@code Row 1, column b}. The commonest shapes in a file are proposed, and each can then
 * pick its squares out of any line.
 *
 * @param skipped how many numbers stand before the two in a table's row, such as the step in {@code 7 3 4}. With -1, the
 *     numbers of a long list pair off instead
 */
public record SquareShape(Value first, String between, Value second, int skipped) {
    private static final int TOKENS_LOOKED_AT = 60;
    private static final int MOST_TOKENS_BETWEEN = 6;
    private static final int MOST_SHAPES = 7;
    private static final int PAIRS_OFF = -1;

    /** A square that has its bracket or its letter, but not both of its values. */
    private static final Pattern DAMAGED =
            Pattern.compile("\\(\\s*+(?:\\d++|\\?)\\s*+,(?!\\s*+-?\\d)[^)(]{0,9}+\\)?|\\b[a-z]\\?");

    /** How a row or a column is written. */
    public enum Value {
        NUMBER,
        /** {@code a} is 1, and {@code aa} follows {@code z}. */
        LETTERS,
        /** A piece's initial stands before the letter, as in {@code Qa2}. */
        LETTER_AFTER_PIECE
    }

    /** Receives a square as its two values in the order of the text, and the first of its tokens. */
    @FunctionalInterface
    public interface Receiver {
        void accept(int first, int second, int token);
    }

    /** The commonest shapes in some lines. */
    public static List<SquareShape> propose(List<AnswerLine> lines) {
        Frequencies<SquareShape> shapes = new Frequencies<>();
        for (AnswerLine line : lines) {
            Tokens tokens = line.tokens();
            // A long line of JSON may have its squares only at the end.
            int skipTo = Math.max(TOKENS_LOOKED_AT, tokens.count() - TOKENS_LOOKED_AT);
            for (int token = 0;
                    token + 1 < tokens.count();
                    token = token + 1 == TOKENS_LOOKED_AT ? skipTo : token + 1) {
                addShapesAt(tokens, token, shapes);
            }
        }
        List<SquareShape> proposed = new ArrayList<>();
        for (SquareShape shape : shapes.commonest(MOST_SHAPES)) {
            proposed.add(shape);
            if (shape.isChessName()) {
                proposed.add(new SquareShape(
                        shape.first == Value.LETTERS ? Value.LETTER_AFTER_PIECE : Value.LETTERS,
                        shape.between,
                        shape.second,
                        0));
            } else if (shape.second == Value.NUMBER && shape.between.matches("\\P{L}{0,2}")) {
                IntStream.of(1, 2, PAIRS_OFF)
                        .forEach(skipped ->
                                proposed.add(new SquareShape(shape.first, shape.between, shape.second, skipped)));
            }
        }
        return proposed;
    }

    private static void addShapesAt(Tokens tokens, int token, Frequencies<SquareShape> shapes) {
        int last = Math.min(tokens.count() - 1, token + MOST_TOKENS_BETWEEN);
        if (isLetters(tokens, token, 3) && tokens.isNumber(token + 1)) {
            boolean namesAPiece = tokens.text(token).length() == 2 && "nkqsd".indexOf(tokens.initial(token)) >= 0;
            shapes.add(new SquareShape(
                    namesAPiece ? Value.LETTER_AFTER_PIECE : Value.LETTERS,
                    tokens.between(token, token + 1),
                    Value.NUMBER,
                    0));
        }
        for (int next = token + 1; tokens.isNumber(token) && next <= last; next++) {
            if (tokens.isNumber(next)) {
                shapes.add(new SquareShape(Value.NUMBER, tokens.between(token, next), Value.NUMBER, 0));
                break;
            }
            if (isLetters(tokens, next, 1)) {
                shapes.add(new SquareShape(Value.NUMBER, tokens.between(token, next), Value.LETTERS, 0));
            }
        }
    }

    private static boolean isLetters(Tokens tokens, int token, int most) {
        return tokens.isWord(token) && tokens.end(token) - tokens.start(token) <= most && tokens.initial(token) <= 'z';
    }

    public boolean isChessName() {
        return first != Value.NUMBER;
    }

    /** Whether anyone would take this for a square, as nobody would the two numbers of "round 3 took 7". */
    public boolean isUsual() {
        return second == Value.NUMBER && (skipped == 0 || skipped == 1) && between.length() <= 1;
    }

    /** Passes on the squares of a line from left to right, and returns how many there are. */
    public int forEach(Tokens tokens, Receiver squares) {
        if (skipped != 0) {
            return forEachInRuns(tokens, squares);
        }
        int count = 0;
        for (int token = 0; token < tokens.count(); token++) {
            int partner = is(first, tokens, token) ? partnerOf(tokens, token) : -1;
            if (partner < 0) {
                continue;
            }
            int last = partner;
            // Two numbers of a longer list are no square.
            while (first == second && partnerOf(tokens, last) >= 0) {
                last = partnerOf(tokens, last);
            }
            if (last == partner) {
                squares.accept(valueOf(first, tokens, token), valueOf(second, tokens, partner), token);
                count++;
            }
            token = last;
        }
        return count;
    }

    private int forEachInRuns(Tokens tokens, Receiver squares) {
        int count = 0;
        for (Tokens.Run run : tokens.runs()) {
            boolean fits = tokens.separator(run).equals(between)
                    && (skipped == PAIRS_OFF ? run.length() > 3 : run.length() == skipped + 2);
            // A number that is left over counts the answers.
            for (int index = skipped == PAIRS_OFF ? run.length() % 2 : skipped;
                    fits && index < run.length();
                    index += 2, count++) {
                squares.accept(tokens.value(run.token(index)), tokens.value(run.token(index + 1)), run.token(index));
            }
        }
        return count;
    }

    private int partnerOf(Tokens tokens, int token) {
        for (int next = token + 1; next < tokens.count() && next <= token + MOST_TOKENS_BETWEEN; next++) {
            if (is(second, tokens, next) && tokens.hasBetween(token, next, between)) {
                return next;
            }
            if (tokens.isNumber(next)) {
                break;
            }
        }
        return -1;
    }

    private static boolean is(Value kind, Tokens tokens, int token) {
        return kind == Value.NUMBER ? tokens.isNumber(token) : isLetters(tokens, token, 3);
    }

    private static int valueOf(Value kind, Tokens tokens, int token) {
        if (kind == Value.NUMBER) {
            return tokens.value(token);
        }
        String word = tokens.text(token);
        return word.substring(kind == Value.LETTERS ? 0 : word.length() - 1)
                .chars()
                .reduce(0, (sum, letter) -> 26 * sum + letter - 'a' + 1);
    }

    /** The first text in a line that begins as a square does, and then goes wrong. */
    public static Optional<String> damagedIn(AnswerLine line) {
        if (line.text().indexOf('(') < 0 && line.text().indexOf('?') < 0) {
            return Optional.empty();
        }
        return DAMAGED.matcher(line.text()).results().findFirst().map(found -> found.group());
    }
}
