package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Tokens;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Some numbers in a line that may be the columns of an answer: a run of numbers, or the digits of one number.
 *
 * @param start where the list begins in the line's text
 */
record NumberList(AnswerLine line, int start, int end, int length, IntUnaryOperator values) {
    private static final int SHORTEST_PACKED = 4;
    private static final int LONGEST_PACKED = 9;

    /** No line with more tokens than this holds packed answers, so the time to look is saved. */
    private static final int LONGEST_LINE = 100_000;

    /** The lists with this separator or, if there is none, the numbers that have enough digits. */
    static List<NumberList> allIn(AnswerLine line, Optional<String> separator) {
        Tokens tokens = line.tokens();
        List<NumberList> lists = new ArrayList<>();
        if (separator.isPresent()) {
            for (Tokens.Run run : tokens.runs()) {
                if (tokens.hasBetween(run.first(), run.token(1), separator.get())) {
                    lists.add(new NumberList(
                            line,
                            tokens.start(run.first()),
                            tokens.end(run.last()),
                            run.length(),
                            index -> tokens.value(run.token(index))));
                }
            }
            return lists;
        }
        String text = line.text();
        for (int token = tokens.numberAfter(-1);
                token >= 0 && tokens.count() < LONGEST_LINE;
                token = tokens.numberAfter(token)) {
            int start = tokens.start(token);
            int end = tokens.end(token) - (text.charAt(tokens.end(token) - 1) == '.' ? 1 : 0);
            if (end - start >= SHORTEST_PACKED
                    && end - start <= LONGEST_PACKED
                    && text.substring(start, end).chars().allMatch(Tokens::isDigit)) {
                lists.add(new NumberList(line, start, end, end - start, index -> text.charAt(start + index) - '0'));
            }
        }
        return lists;
    }

    String label() {
        return line.labelBefore(start);
    }

    int value(int index) {
        return values.applyAsInt(index);
    }

    /** The queens, after leaving out some numbers at the start. */
    List<Square> queens(int skipped, int base) {
        return QueensAnswer.squares(length - skipped, row -> new Square(row, value(row + skipped) - base));
    }

    boolean isRight(int skipped, int base) {
        return length - skipped >= SHORTEST_PACKED && QueensReadings.isSolution(queens(skipped, base));
    }

    boolean isAxis() {
        return (value(0) == 0 || value(0) == 1)
                && IntStream.range(0, length).allMatch(index -> value(index) == value(0) + index);
    }

    /** Whether most numbers could be columns. A packed number must also stand alone, unless it is long. */
    boolean isPlain(int skipped) {
        int lookedAt = Math.min(length, LONGEST_LINE);
        long columns = IntStream.range(skipped, lookedAt)
                .filter(index -> value(index) >= -1 && value(index) <= length - skipped)
                .count();
        boolean isPacked = end - start == length;
        return isPacked
                ? columns == length && (length > 6 || line.tokens().count() == 1)
                : 4 * columns >= 3L * (lookedAt - skipped);
    }

    /** Whether nothing but punctuation stands between an earlier list and this one. */
    boolean follows(NumberList earlier) {
        return line.text().substring(earlier.end, start).chars().noneMatch(Character::isLetter);
    }

    boolean isCutOffJson() {
        return line.context().inJson() && line.text().indexOf(']', end) < 0;
    }
}
