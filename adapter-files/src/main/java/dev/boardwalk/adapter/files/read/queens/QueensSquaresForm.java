package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Flaws;
import dev.boardwalk.adapter.files.read.text.SquareTokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.IntList;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import java.io.Reader;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Reads answers to N-Queens that list the queens' squares in any order: {@code a1 b5 c8} or {@code (1,1) (5,2)}. A line
 * holds either a whole answer or a single square.
 */
final class QueensSquaresForm implements QueensForm {
    @Override
    public AnswerForm name() {
        return AnswerForm.SQUARES;
    }

    @Override
    public int itemCount(DataLine line) {
        SquareTokens squares = line.squares();
        // Three things only look like squares: a prompt's input, "start: 2 2"; a title or a header, "lab3" or
        // "q1, q2, q3"; and two packed answers, "2413 3142".
        boolean prompt = squares.size() == 1 && line.label().isRemark();
        boolean title = squares.style() == SquareTokens.Style.CHESS
                && squares.mayBeOtherText()
                && (squares.size() == 1 || squares.second(0) > squares.size());
        boolean packed = squares.style() == SquareTokens.Style.BARE
                && squares.size() == 1
                && new PackedForm().itemCount(line) > 0;
        return squares.isList() && !prompt && !title && !packed ? squares.size() : 0;
    }

    @Override
    public int inferSize(List<DataLine> sample) {
        int squaresPerLine = QueensForm.super.inferSize(sample);
        if (squaresPerLine > 1) {
            return squaresPerLine;
        }
        // With a square on each line, two things hint at N: the highest coordinate, and how many lines stand together
        // in a block.

        int sizeByCoordinates = Math.max(
                1, Math.max(span(sample, squares -> squares.first(0)), span(sample, squares -> squares.second(0))));
        List<Integer> blockLengths = new ArrayList<>();
        for (int i = 0, from = 0; i < sample.size(); i++) {
            if (i + 1 == sample.size()
                    || sample.get(i + 1).afterGap()
                    || sample.get(i + 1).lineNumber() > sample.get(i).lineNumber() + 1) {
                blockLengths.add(i + 1 - from);
                from = i + 1;
            }
        }
        // A block is usually one answer. But several answers may follow each other without a break, or every line may
        // have a blank one after it. Then the coordinates decide.
        int usualBlockLength = Majority.commonest(blockLengths.stream());
        return usualBlockLength == 1
                        || usualBlockLength % sizeByCoordinates == 0
                        || usualBlockLength > 2 * sizeByCoordinates
                ? sizeByCoordinates
                : usualBlockLength;
    }

    /** How many rows or columns it takes to hold one coordinate of all the lines, counted from 0 if one is 0. */
    private static int span(List<DataLine> lines, ToIntFunction<SquareTokens> coordinate) {
        IntSummaryStatistics values =
                lines.stream().map(DataLine::squares).mapToInt(coordinate).summaryStatistics();
        return values.getMax() + (values.getMin() <= 0 ? 1 : 0);
    }

    @Override
    public Reader open(Layout layout, List<DataLine> sample, Consumer<QueensAnswer> answers) {
        // The two numbers may count differently, as in "queen 1 in column 0".
        int firstBase = Majority.base(
                sample.stream()
                        .map(DataLine::squares)
                        .map(squares -> IntStream.range(0, squares.size()).map(squares::first)),
                layout.size());
        int base = Majority.base(
                sample.stream()
                        .map(DataLine::squares)
                        .map(squares -> IntStream.range(0, squares.size()).map(squares::second)),
                layout.size());
        boolean chess = !sample.isEmpty() && sample.get(0).squares().style() == SquareTokens.Style.CHESS;
        // Unless the file or the user says otherwise, pairs from 1 are read as (x,y) and pairs from 0 as (row,col). A
        // wrong guess changes no result on an empty board, because a solution with rows and columns swapped is a
        // solution too.
        boolean columnFirst = sample.stream()
                .flatMap(line -> line.context().columnFirst().stream())
                .findFirst()
                .orElse(base == 1 && !layout.coords().equals(Optional.of(Coords.RC)));
        boolean doubleSpaced = Majority.doubleSpaced(sample);
        return new Reader() {
            private List<Square> queens = new ArrayList<>();
            private IntList lineNumbers = new IntList();

            @Override
            public boolean wants(DataLine line) {
                // Within an answer, a lone square counts even if it looks like a title, as "ab12" does on a wide board.
                // In a file of another form, a line needs more than N/2 squares.
                return layout.isMain(name())
                        ? itemCount(line) > 0
                                || (line.squares().size() == 1
                                        && !queens.isEmpty()
                                        && !line.label().isRemark()
                                        && line.squares().isList())
                        : 2 * itemCount(line) > layout.size() && !line.squares().mayBeOtherText();
            }

            @Override
            public void take(DataLine line) {
                SquareTokens squares = line.squares();
                if (squares.size() > 1 || (line.afterGap() && !doubleSpaced)) {
                    finish();
                }
                if (squares.firstNonSquare().isPresent()) {
                    answers.accept(QueensAnswer.flawed(
                            name(),
                            line.lineNumber(),
                            Flaws.notASquare(squares.firstNonSquare().get())));
                    return;
                }
                for (int i = 0; i < squares.size(); i++) {
                    queens.add(square(squares, i));
                    lineNumbers.add(line.lineNumber());
                }
                if (squares.size() > 1 || queens.size() == layout.size()) {
                    finish();
                }
            }

            private Square square(SquareTokens squares, int index) {
                if (squares.style() == SquareTokens.Style.CHESS) {
                    return new Square(layout.size() - squares.first(index), squares.second(index) - 1);
                }
                Square square = new Square(squares.first(index) - firstBase, squares.second(index) - base);
                return columnFirst ? square.transposed() : square;
            }

            @Override
            public void finish() {
                if (!queens.isEmpty()) {
                    answers.accept(
                            new QueensAnswer(name(), lineNumbers.get(0), queens, lineNumbers::get, Optional.empty()));
                    queens = new ArrayList<>();
                    lineNumbers = new IntList();
                }
            }

            @Override
            public boolean orderIsGuessed() {
                return !chess
                        && base == 1
                        && layout.coords().isEmpty()
                        && sample.stream()
                                .allMatch(line -> line.context().columnFirst().isEmpty());
            }

            @Override
            public Message details() {
                return chess
                        ? Message.of("form.chess")
                        : Message.of(columnFirst ? "form.column-row" : "form.row-column", base);
            }

            @Override
            public Optional<Coords> coords() {
                return Optional.of(
                        chess ? Coords.CHESS : base == 0 ? Coords.INDEX : columnFirst ? Coords.XY : Coords.RC);
            }
        };
    }
}
