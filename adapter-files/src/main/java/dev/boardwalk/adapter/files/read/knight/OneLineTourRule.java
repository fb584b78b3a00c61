package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.LayoutRule;
import dev.boardwalk.adapter.files.read.layout.Sentences;
import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.InputFile;
import dev.boardwalk.adapter.files.read.text.Label;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds a tour that is one line with a number for every square. Such a line lists the squares in the order of the tour, each by its
 * place in reading order. It could as well be a grid of steps without its line breaks, and is read so under {@code --as grid}.
 */
record OneLineTourRule(InputFile file, Optional<Dimensions> givenSize, ReadOptions options) implements LayoutRule {
    /** Without a given size the board must be square, and the smallest square board with a tour has 25 squares. */
    private static final int SMALLEST_SQUARE_AREA = 25;

    private static final int SMALLEST_AREA = 12;

    @Override
    public Optional<Rewriter> learn(List<DataLine> sample) {
        return sample.stream()
                .flatMap(line -> boardOf(line).stream())
                .findFirst()
                .map(board -> line -> rewrite(line, board));
    }

    /** A row of a large grid has as many numbers as a small board has squares, but they go far higher. */
    private Optional<Dimensions> boardOf(DataLine line) {
        NumberTokens numbers = line.numbers();
        int count = numbers.size();
        int side = (int) Math.sqrt(count);
        Optional<Dimensions> board = givenSize.or(() ->
                Optional.of(side).filter(any -> count >= SMALLEST_SQUARE_AREA).map(Dimensions::square));
        // A closed tour may name its start again.
        return board.filter(size -> count >= SMALLEST_AREA && (count == size.area() || count == size.area() + 1))
                .filter(size -> isList(line)
                        && !numbers.isAxis()
                        && IntStream.range(0, count).map(numbers::get).allMatch(value -> value <= count)
                        && IntStream.range(0, count)
                                        .map(numbers::get)
                                        .distinct()
                                        .count()
                                > Math.max(count / 2, Jumps.COUNT));
    }

    private static boolean isList(DataLine line) {
        return line.numbers().numberCount() == line.numbers().size()
                && line.squares().size() == 0;
    }

    private List<DataLine> rewrite(DataLine line, Dimensions board) {
        if (!isList(line) || line.numbers().size() <= board.area() / 2) {
            return List.of(line);
        }
        List<Integer> numbers = IntStream.range(0, line.numbers().size())
                .mapToObj(line.numbers()::get)
                .toList();
        if (options.form().equals(Optional.of(AnswerForm.GRID))) {
            return line.splitInto(
                    Label.NONE,
                    IntStream.iterate(0, from -> from < numbers.size(), from -> from + board.cols())
                            .mapToObj(from -> numbers.subList(from, Math.min(numbers.size(), from + board.cols()))
                                    .toString())
                            .toList(),
                    true);
        }
        int base = numbers.contains(0) ? 0 : 1;
        List<Square> path =
                numbers.stream().map(number -> board.squareAt(number - base)).toList();
        if (options.form().isEmpty()
                && !isPath(path)
                && isPath(IntStream.range(0, numbers.size())
                        .mapToObj(step -> board.squareAt(numbers.indexOf(step + base)))
                        .toList())) {
            throw file.refusal(line.lineNumber(), Message.of("file.steps-or-squares"));
        }
        return List.of(line.rewritten(
                Label.NONE,
                path.stream()
                        .map(square -> Sentences.square(square.row(), square.col()))
                        .collect(Collectors.joining(" "))));
    }

    private static boolean isPath(List<Square> squares) {
        return IntStream.range(1, squares.size())
                .allMatch(i -> Jumps.areOneMoveApart(squares.get(i - 1), squares.get(i)));
    }
}
