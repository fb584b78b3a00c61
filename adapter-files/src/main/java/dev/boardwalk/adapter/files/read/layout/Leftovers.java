package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Looks at the lines that no layout reads, so that nothing which looks like an answer is skipped in silence. It reports a doubt
 * about a whole answer in another form, about three rows of a board in succession, about a rare part of an answer, and about a
 * heading such as {@code Solution 4:} that no answer follows.
 */
final class Leftovers {
    /** A label that stands before this many parts of answers is that of a program's working. */
    private static final int WORKING_LINES = 3;

    private static final int ROWS_OF_A_BOARD = 3;
    private static final int TOKENS_OF_AN_ANSWER = 8;
    private static final int MOST_LABELS = 1000;

    private final Consumer<AnswerLine> doubts;
    private final Map<String, List<AnswerLine>> partsByLabel = new HashMap<>();
    private int rowsInSuccession;
    private long answers;
    private int lastIndex;

    /** The line before this one, if it was left over too. */
    private Optional<AnswerLine> previous = Optional.empty();

    /** The label of the numbered line above the first answer, such as {@code Solution 1}. */
    private Optional<String> heading = Optional.empty();

    private Optional<AnswerLine> headingWithoutAnswer = Optional.empty();
    private Optional<AnswerLine> lastTaken = Optional.empty();

    Leftovers(Consumer<AnswerLine> doubts) {
        this.doubts = doubts;
    }

    void add(AnswerLine line, Readings.Likeness likeness) {
        if (line.isRule() && likeness == Readings.Likeness.NONE) {
            return;
        }
        rowsInSuccession = likeness == Readings.Likeness.ROW ? rowsInSuccession + 1 : 0;
        if (likeness == Readings.Likeness.WHOLE || rowsInSuccession == ROWS_OF_A_BOARD) {
            doubts.accept(line);
        } else if (likeness == Readings.Likeness.PART && partsByLabel.size() < MOST_LABELS) {
            Tokens tokens = line.tokens();
            String label = line.labelBefore(tokens.runs().stream()
                    .findFirst()
                    .map(run -> tokens.start(run.first()))
                    .orElse(0));
            addPart(label, line);
        }
        if (heading.isPresent()
                && heading.get().equals(labelOf(line))
                && line.tokens().numbers().anyMatch(number -> number >= answers && number > 0)) {
            headingWithoutAnswer.ifPresent(doubts);
            headingWithoutAnswer = Optional.of(line);
        }
        if (line.text().endsWith(":")) {
            previous.filter(above -> above.text().endsWith(":") && isNextAfter(above, line))
                    .ifPresent(doubts);
        } else if (line.text().indexOf(':') > 0
                && lastTaken
                        .filter(answer -> answer.tokens().count() > TOKENS_OF_AN_ANSWER && isNextAfter(answer, line))
                        .isPresent()) {
            doubts.accept(line);
        }
        previous = Optional.of(line);
    }

    /** Whether two lines begin alike and count up by one, as {@code Tour 1: a1 b3} and {@code Tour 2: None} do. */
    private static boolean isNextAfter(AnswerLine earlier, AnswerLine later) {
        String label = later.labelBefore(later.text().indexOf(':') + 1);
        return label.contains("0")
                && earlier.textAfter(label).isPresent()
                && later.tokens().numbers().findFirst().orElse(0)
                        == earlier.tokens().numbers().findFirst().orElse(0) + 1;
    }

    private void addPart(String label, AnswerLine line) {
        List<AnswerLine> parts = partsByLabel.computeIfAbsent(label, any -> new ArrayList<>());
        if (parts.size() < WORKING_LINES) {
            parts.add(line);
        }
    }

    private static String labelOf(AnswerLine line) {
        return line.labelBefore(line.text().length());
    }

    void addAnswer() {
        answers++;
    }

    /** Learns of a line that a layout reads. */
    void addTaken(AnswerLine taken) {
        if (lastTaken.isEmpty()) {
            heading = previous.filter(line ->
                            line.tokens().count() > line.tokens().numbers().count()
                                    && line.tokens().numbers().anyMatch(number -> number == 0 || number == 1))
                    .map(Leftovers::labelOf);
        } else if (answers > 0 && headingWithoutAnswer.isEmpty()) {
            // A lone number between answers that does not count them may be an answer that was cut short.
            previous.filter(line -> line.text().matches("\\d++")
                            && Math.abs(line.tokens().value(0) - answers) > 1
                            && line.tokens().value(0) != lastIndex + 1)
                    .ifPresent(line -> addPart("", line));
        }
        previous.ifPresent(
                line -> lastIndex = line.tokens().numbers().findFirst().orElse(lastIndex));
        lastTaken = Optional.of(taken);
        rowsInSuccession = 0;
        previous = Optional.empty();
        headingWithoutAnswer = Optional.empty();
    }

    void finish() {
        headingWithoutAnswer.ifPresent(doubts);
        partsByLabel.values().stream()
                .filter(parts -> parts.size() < WORKING_LINES)
                .flatMap(List::stream)
                .forEach(doubts);
    }
}
