package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.Frequencies;
import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.adapter.files.read.text.Tokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Each tour is one list with a number for every square of the board.
 *
 * @param isSteps whether the list gives each square's step, in reading order. Otherwise it gives each step's square, and
 *     the squares are numbered in reading order
 */
record OneLineLayout(Dimensions board, boolean isSteps) implements Layout<TourAnswer> {
    static List<Layout<TourAnswer>> propose(List<AnswerLine> sample, Optional<Dimensions> givenSize) {
        Stream<Integer> lengths = sample.stream()
                .flatMap(line -> line.tokens().runs().stream())
                .map(Tokens.Run::length)
                .filter(length -> length >= 12);
        return Frequencies.of(lengths).commonest(2).stream()
                .map(length -> givenSize.orElse(Dimensions.square((int) Math.sqrt(length))))
                .<Layout<TourAnswer>>flatMap(
                        board -> Stream.of(new OneLineLayout(board, false), new OneLineLayout(board, true)))
                .toList();
    }

    @Override
    public Reading reading() {
        return new Reading(
                isSteps ? AnswerForm.GRID : AnswerForm.SQUARES,
                Optional.empty(),
                Message.of(isSteps ? "form.grid" : "form.squares"));
    }

    @Override
    public Reader open(Findings<TourAnswer> findings) {
        return line -> {
            List<Tokens.Run> runs = line.tokens().runs().stream()
                    .filter(run ->
                            run.length() == board.area() && !line.tokens().isAxis(run))
                    .toList();
            return runs.isEmpty()
                    ? Optional.empty()
                    : Optional.of(() -> runs.forEach(run ->
                            findings.answer(answer(line.tokens().numbers(run).toArray(), line.number()), false)));
        };
    }

    private TourAnswer answer(int[] numbers, int line) {
        if (isSteps) {
            StepGrid grid = new StepGrid();
            IntStream.range(0, board.rows())
                    .forEach(row -> grid.add(
                            StepRow.of(Arrays.copyOfRange(numbers, row * board.cols(), (row + 1) * board.cols())),
                            line));
            return grid.answer(board.cols());
        }
        int base = IntStream.of(numbers).anyMatch(number -> number == 0) ? 0 : 1;
        WrittenPath path = new WrittenPath();
        IntStream.of(numbers).forEach(number -> path.add(board.squareAt(number - base), line));
        return new TourAnswer.ReadablePath(
                AnswerForm.SQUARES,
                path,
                Optional.of(board),
                List.of(PairConvention.INDEX),
                Optional.of(Message.of("form.square-numbers", base)),
                1);
    }
}
