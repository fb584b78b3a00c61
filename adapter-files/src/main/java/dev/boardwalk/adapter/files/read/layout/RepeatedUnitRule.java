package dev.boardwalk.adapter.files.read.layout;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Label;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds a line that repeats one phrase for each square, as {@code at(1,2) at(2,4) at(3,1) at(4,3)} and {@code {0: 1, 1: 3, 2: 0,
 * 3: 2}} do. Each phrase has two numbers, or a counter and two numbers.
 */
public final class RepeatedUnitRule implements LayoutRule {
    private static final int FEWEST_UNITS = 4;

    @Override
    public Optional<Rewriter> learn(List<DataLine> sample) {
        return sample.stream()
                .filter(RepeatedUnitRule::isNotPlain)
                .flatMap(line -> unitOf(Template.of(line.text())).stream())
                .findFirst()
                .map(UnitRewriter::new);
    }

    private static boolean isNotPlain(DataLine line) {
        return !line.context().fromJson()
                && line.numbers().numberCount() < line.numbers().size()
                && (line.squares().size() == 0
                        || line.squares().firstNonSquare().isPresent());
    }

    /** The gaps that repeat: those inside a phrase, and then the one between two phrases. */
    private static Optional<List<String>> unitOf(Template line) {
        int count = line.numbers().size();
        return IntStream.of(2, 3)
                .filter(period -> count >= FEWEST_UNITS * period)
                .mapToObj(period -> line.gaps().subList(count - 2 * period + 1, count - period + 1))
                .filter(unit -> unit.stream().distinct().count() > 1
                        && squares(line, unit).isPresent())
                .findFirst();
    }

    /** The line's squares, if it repeats the unit. Numbers that are left over at its start belong to a label. */
    private static Optional<String> squares(Template line, List<String> unit) {
        List<Integer> numbers = line.numbers();
        int period = unit.size();
        int first = numbers.size() % period;
        StringBuilder squares = new StringBuilder();
        for (int at = first; at < numbers.size(); at++) {
            int place = (at - first) % period;
            boolean miscounted =
                    period == 3 && place == 0 && at > first && numbers.get(at) != numbers.get(at - period) + 1;
            if (miscounted
                    || (at + 1 < numbers.size() && !line.gaps().get(at + 1).equals(unit.get(place)))) {
                return Optional.empty();
            }
            if (place == period - 1) {
                squares.append(Sentences.square(numbers.get(at - 1), numbers.get(at)))
                        .append(' ');
            }
        }
        // Text after the last phrase that is longer than the gap between two phrases may be a damaged phrase.
        boolean trailing =
                line.gaps().get(numbers.size()).length() > unit.get(period - 1).length() + 1;
        return squares.isEmpty() || trailing
                ? Optional.empty()
                : Optional.of(squares.toString().strip());
    }

    /** A line of one phrase could be anything, so it counts only as the end of a list that is wrapped over several lines. */
    private static final class UnitRewriter implements Rewriter {
        private final List<String> unit;
        private boolean inList;

        UnitRewriter(List<String> unit) {
            this.unit = unit;
        }

        @Override
        public List<DataLine> rewrite(DataLine line) {
            Template template = Template.of(line.text());
            Optional<String> squares = squares(template, unit)
                    .filter(any -> template.numbers().size() >= 2 * unit.size()
                            || (inList && !line.afterGap() && template.numbers().size() == unit.size()));
            inList = squares.isPresent();
            return List.of(squares.map(body -> line.rewritten(Label.NONE, body)).orElse(line));
        }
    }
}
