package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Flaws;
import dev.boardwalk.adapter.files.read.text.Label;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A column for each row: {@code 1 5 8 6 3 7 2 4}. */
final class ColumnsForm implements QueensForm {
    @Override
    public AnswerForm name() {
        return AnswerForm.COLUMNS;
    }

    @Override
    public int measure(DataLine entry) {
        NumberTokens numbers = entry.numbers();
        return numbers.isRow() && numbers.size() > (entry.label().isRemark() ? 2 : 1) ? numbers.size() : 0;
    }

    @Override
    public int size(List<DataLine> sample) {
        return QueensForm.super.size(sample) - indexColumns(sample);
    }

    /** 1 if the lines begin with their own bare number, which is then one more than a solution has. */
    private static int indexColumns(List<DataLine> sample) {
        long repeating = sample.stream()
                .map(DataLine::numbers)
                .filter(row -> values(row, 0).allMatch(value -> value >= 0)
                        && values(row, 1).allMatch(value -> value < row.size()))
                .filter(row -> values(row, 1).distinct().count() == row.size() - 1
                        && (values(row, 0).distinct().count() < row.size() || row.get(0) > row.size()))
                .limit(3)
                .count();
        boolean counting = IntStream.range(1, sample.size())
                .allMatch(line -> sample.get(line).numbers().get(0)
                        == sample.get(line - 1).numbers().get(0) + 1);
        return counting && repeating >= Math.max(2, Math.min(3, sample.size())) ? 1 : 0;
    }

    private static IntStream values(NumberTokens row, int from) {
        return IntStream.range(from, row.size()).map(row::get);
    }

    @Override
    public Reader open(Layout layout, List<DataLine> sample, Consumer<QueensAnswer> answers) {
        int skipped = !sample.isEmpty() && QueensForm.super.size(sample) > layout.size() ? indexColumns(sample) : 0;
        int base = Majority.base(sample.stream().map(entry -> values(entry.numbers(), skipped)), layout.size());
        Label usual = Majority.usualLabel(sample);
        return new Reader() {
            @Override
            public boolean wants(DataLine entry) {
                NumberTokens numbers = entry.numbers();
                boolean usualLabel =
                        !entry.label().equals(Label.NONE) && entry.label().equals(usual);
                if (!layout.isMain(name())) {
                    // Beside grids, a row of numbers may be an axis.
                    return numbers.isRow()
                            && !(numbers.isAxis() && layout.isMain(AnswerForm.GRID))
                            && (usualLabel || 2 * numbers.size() > layout.size());
                }
                // A prompt's few numbers are no answer, but whatever follows the answers' own label is.
                return usualLabel
                        || (numbers.isRow()
                                && (!entry.label().isRemark() || numbers.size() > Math.max(2, layout.size() / 2)));
            }

            @Override
            public void take(DataLine entry) {
                NumberTokens numbers = entry.numbers();
                answers.accept(numbers.other()
                        .map(token -> QueensAnswer.flawed(name(), entry.line(), Flaws.notANumber(token)))
                        .orElseGet(() -> QueensAnswer.onOneLine(
                                name(),
                                entry.line(),
                                QueensAnswer.squares(
                                        Math.max(0, numbers.size() - skipped),
                                        row -> new Square(row, numbers.get(row + skipped) - base)))));
            }

            @Override
            public Message details() {
                return Message.of("form.columns", base);
            }

            @Override
            public Optional<Coords> coords() {
                return base == 0 ? Optional.of(Coords.INDEX) : Optional.empty();
            }
        };
    }
}
