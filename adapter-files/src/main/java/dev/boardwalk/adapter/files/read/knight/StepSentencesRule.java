package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.LayoutRule;
import dev.boardwalk.adapter.files.read.layout.Sentences;
import dev.boardwalk.adapter.files.read.layout.Template;
import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Label;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds a sentence for each step of a tour, in any language, such as {@code hop 2: r=2 c=1}. Programs print their search that way
 * too, so a template counts only if it numbers its steps, or names no square twice at its start.
 */
record StepSentencesRule(Optional<Dimensions> givenSize) implements LayoutRule {
    /** The smallest board with a tour has twelve squares. Fewer lines than half of that are not even an attempt. */
    private static final int FEWEST_STEPS = 6;

    private static final Label STEP = new Label("#step", true);

    @Override
    public Optional<Rewriter> learn(List<DataLine> sample) {
        return Sentences.in(sample).stream()
                .filter(sentences -> sentences.rows().size() >= FEWEST_STEPS)
                .flatMap(sentences -> ofSteps(sentences, sample).stream())
                .findFirst();
    }

    private Optional<Rewriter> ofSteps(Sentences sentences, List<DataLine> sample) {
        List<Integer> columns = new ArrayList<>(sentences.varyingColumns());
        boolean numbered = columns.removeIf(sentences::isCounter);
        int side = givenSize.map(Dimensions::longSide).orElse(sentences.rows().size() / 3 + 1);
        boolean fits = columns.stream()
                .allMatch(column -> 10
                                * sentences.column(column).stream()
                                        .filter(value -> value <= side)
                                        .count()
                        >= 9L * sentences.rows().size());
        // Two squares on a line are a jump from the one to the other.
        if ((columns.size() != 2 && columns.size() != 4) || !fits) {
            return Optional.empty();
        }
        Function<List<Integer>, String> squares = numbers -> IntStream.range(0, columns.size() / 2)
                .mapToObj(i -> Sentences.square(numbers.get(columns.get(2 * i)), numbers.get(columns.get(2 * i + 1))))
                .collect(Collectors.joining(" "));
        List<String> path = sentences.rows().stream()
                .limit(givenSize.map(Dimensions::area).orElse(2L * FEWEST_STEPS))
                .map(squares)
                .toList();
        if (!numbered && path.stream().distinct().count() < path.size()) {
            return Optional.empty();
        }
        int above = sample.indexOf(sentences.lines().get(0)) - 1;
        Optional<DataLine> start = above < 0 || columns.size() > 2
                ? Optional.empty()
                : Optional.of(sample.get(above)).filter(line -> isStart(line, sentences, columns));
        return Optional.of(line -> {
            if (start.isPresent() && line.lineNumber() == start.get().lineNumber()) {
                return List.of(line.rewritten(
                        STEP,
                        lastPair(line)
                                .map(square -> Sentences.square(square.row(), square.col()))
                                .orElseThrow()));
            }
            return List.of(sentences
                    .numbersOf(line)
                    .map(numbers -> line.rewritten(STEP, squares.apply(numbers)))
                    .orElse(line));
        });
    }

    /** The first square often has its own sentence, as in "start at (0,0)". It is an echo if the list names that square too. */
    private static boolean isStart(DataLine line, Sentences sentences, List<Integer> columns) {
        List<Square> path = sentences.rows().stream()
                .map(numbers -> new Square(numbers.get(columns.get(0)), numbers.get(columns.get(1))))
                .toList();
        return lastPair(line)
                .filter(start -> Jumps.areOneMoveApart(start, path.get(0)) && !path.contains(start))
                .isPresent();
    }

    private static Optional<Square> lastPair(DataLine line) {
        List<Integer> numbers = Template.of(line.text()).numbers();
        return numbers.size() < 2
                ? Optional.empty()
                : Optional.of(new Square(numbers.get(numbers.size() - 2), numbers.get(numbers.size() - 1)));
    }
}
