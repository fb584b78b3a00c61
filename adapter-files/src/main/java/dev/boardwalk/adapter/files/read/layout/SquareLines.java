package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Picks out the lines that list squares in one {@link SquareShape}, such as {@code (1,2)}. A line is either a <i>list</i> of three or
 * more squares, or a <i>step</i> with one or two, such as {@code Move 7: (1,2)}. A line's <i>label</i> is the text before its first
 * square, with 0 for each number. A step must have the usual label, so that {@code Start: (0,0)} is not taken for one.
 *
 * @param label the usual label of the steps, or nothing if any label will do
 * @param listLabel the usual label of the lists, if there are any
 * @param isDoubleSpaced whether most steps have a blank line before them, so that such a gap ends no answer
 */
public record SquareLines(
        SquareShape shape, Optional<String> label, Optional<String> listLabel, boolean isDoubleSpaced) {
    private static final int SQUARES_OF_A_LIST = 3;

    /** For each shape, the steps may have one of the two commonest labels, none because only lists count, or any. */
    public static List<SquareLines> propose(List<AnswerLine> sample) {
        List<SquareLines> proposed = new ArrayList<>();
        for (SquareShape shape : SquareShape.propose(sample)) {
            SquareLines any = new SquareLines(shape, Optional.empty(), Optional.empty(), false);
            List<AnswerLine> lines =
                    sample.stream().filter(line -> any.countIn(line) > 0).toList();
            List<AnswerLine> steps = lines.stream()
                    .filter(line -> any.countIn(line) < SQUARES_OF_A_LIST)
                    .toList();
            boolean isDoubleSpaced =
                    2 * steps.stream().filter(AnswerLine::afterGap).count() > steps.size();
            Optional<String> listLabel = Frequencies.of(lines.stream()
                            .filter(line -> any.countIn(line) >= SQUARES_OF_A_LIST)
                            .limit(20)
                            .map(any::labelOf))
                    .commonest(1)
                    .stream()
                    .findFirst();
            for (String label : Frequencies.of(steps.stream().map(any::labelOf)).commonest(2)) {
                proposed.add(new SquareLines(shape, Optional.of(label), listLabel, isDoubleSpaced));
            }
            if (steps.size() < lines.size() && !steps.isEmpty()) {
                proposed.add(new SquareLines(shape, Optional.of(""), listLabel, isDoubleSpaced));
            }
            if (!lines.isEmpty()) {
                proposed.add(new SquareLines(shape, Optional.empty(), listLabel, isDoubleSpaced));
            }
        }
        return proposed;
    }

    private String labelOf(AnswerLine line) {
        IntList tokens = new IntList();
        shape.forEach(line.tokens(), (first, second, token) -> tokens.add(token));
        return line.labelBefore(line.tokens().start(tokens.get(0)));
    }

    /** The number of squares in a line, which is 0 if the line is not one of these. */
    public int countIn(AnswerLine line) {
        return countIn(line, /* isAfterAnAnswer= */ false);
    }

    /** Before the first answer, one square with the label of a list is more likely to be an echo of the input. */
    public int countIn(AnswerLine line, boolean isAfterAnAnswer) {
        int count = shape.forEach(line.tokens(), (first, second, token) -> {});
        if (count == 0 || count >= SQUARES_OF_A_LIST || label.isEmpty()) {
            return count;
        }
        // The first step may follow a prompt, since typed input is not echoed into a file.
        String found = labelOf(line);
        boolean isAStep = found.equals(label.get()) || (label.get().length() > 1 && found.endsWith(label.get()));
        boolean isCutShort =
                listLabel.equals(Optional.of(found)) && (count > 1 || (isAfterAnAnswer && !found.isEmpty()));
        return isAStep || isCutShort ? count : 0;
    }

    /** Whether a line has the usual label, but a damaged square after it. */
    public boolean hasDamaged(AnswerLine line) {
        return line.textAfter(label.orElse("(")).isPresent()
                && SquareShape.damagedIn(line).isPresent();
    }
}
