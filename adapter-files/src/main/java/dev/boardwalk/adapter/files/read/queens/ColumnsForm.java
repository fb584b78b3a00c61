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

/** Reads answers to N-Queens that give the queen's column for each row, on one line: {@code 1 5 8 6 3 7 2 4}. */
final class ColumnsForm implements QueensForm {
    @Override
    public AnswerForm name() {
        return AnswerForm.COLUMNS;
    }

    @Override
    public int itemCount(DataLine line) {
        NumberTokens numbers = line.numbers();
        // Two numbers after a prompt, as in "start: 2 2", are the program's input.
        return numbers.isRow() && numbers.size() > (line.label().isRemark() ? 2 : 1) ? numbers.size() : 0;
    }

    @Override
    public int inferSize(List<DataLine> sample) {
        return QueensForm.super.inferSize(sample) - indexColumnCount(sample);
    }

    /**
     * Returns 1 if each line begins with its own number and nothing marks it as one, and otherwise 0. Such a file has
     * {@code 1 2 4 1 3} and then {@code 2 3 1 4 2} for N = 4. The first numbers must count up. Also, two or three lines
     * must have distinct columns without their first number, and a repeated or too large one with it.
     */
    private static int indexColumnCount(List<DataLine> sample) {
        long solutionsAfterIndex = sample.stream()
                .map(DataLine::numbers)
                .filter(row -> values(row, 0).allMatch(value -> value >= 0)
                        && values(row, 1).allMatch(value -> value < row.size()))
                .filter(row -> values(row, 1).distinct().count() == row.size() - 1
                        && (values(row, 0).distinct().count() < row.size() || row.get(0) > row.size()))
                .limit(3)
                .count();
        boolean countsUp = IntStream.range(1, sample.size())
                .allMatch(i -> sample.get(i).numbers().get(0)
                        == sample.get(i - 1).numbers().get(0) + 1);
        return countsUp && solutionsAfterIndex >= Math.max(2, Math.min(3, sample.size())) ? 1 : 0;
    }

    private static IntStream values(NumberTokens row, int from) {
        return IntStream.range(from, row.size()).map(row::get);
    }

    @Override
    public Reader open(Layout layout, List<DataLine> sample, Consumer<QueensAnswer> answers) {
        // There can be an index column only if the lines have more than N numbers.
        int indexColumns =
                !sample.isEmpty() && QueensForm.super.inferSize(sample) > layout.size() ? indexColumnCount(sample) : 0;
        int base = Majority.base(sample.stream().map(line -> values(line.numbers(), indexColumns)), layout.size());
        Label usualLabel = Majority.usualLabel(sample);
        return new Reader() {
            @Override
            public boolean wants(DataLine line) {
                NumberTokens numbers = line.numbers();
                boolean hasUsualLabel =
                        !line.label().equals(Label.NONE) && line.label().equals(usualLabel);
                if (!layout.isMain(name())) {
                    // In a file of another form, a row needs the lists' usual label or more than N/2 numbers. Beside
                    // grids, "1 2 3 4" only numbers the columns.
                    return numbers.isRow()
                            && !(numbers.isAxis() && layout.isMain(AnswerForm.GRID))
                            && (hasUsualLabel || 2 * numbers.size() > layout.size());
                }
                // A prompt's few numbers, as in "start: 2 2", are no answer. But whatever follows the answers' usual
                // label is one, even the "3" of "No.2 3".
                // A list of the right length is an answer whatever it holds, as "[?, ?, ?, ?]" is.
                return hasUsualLabel
                        || (line.body().startsWith("[") && line.body().endsWith("]") && numbers.size() == layout.size())
                        || (numbers.isRow()
                                && (!line.label().isRemark() || numbers.size() > Math.max(2, layout.size() / 2)));
            }

            @Override
            public void take(DataLine line) {
                NumberTokens numbers = line.numbers();
                answers.accept(numbers.firstNonNumber()
                        .map(token -> QueensAnswer.flawed(name(), line.lineNumber(), Flaws.notANumber(token)))
                        .orElseGet(() -> QueensAnswer.onOneLine(
                                name(),
                                line.lineNumber(),
                                QueensAnswer.squares(
                                        Math.max(0, numbers.size() - indexColumns),
                                        row -> new Square(row, numbers.get(row + indexColumns) - base)))));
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
