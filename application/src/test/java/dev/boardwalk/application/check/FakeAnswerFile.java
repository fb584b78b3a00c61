package dev.boardwalk.application.check;

import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.FileRemarks;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** A file that is written line by line from typed answers and remarks, so that the judges are tested without a reader. */
final class FakeAnswerFile implements AnswerFile {
    private static final String NAME = "a.txt";

    private final List<QueensAnswer> solutions = new ArrayList<>();
    private final List<TourAnswer> tours = new ArrayList<>();
    private Optional<FileRemarks.StatedTotal> total = Optional.empty();
    private OptionalInt noSolutionLine = OptionalInt.empty();
    private NoAnswerException withoutAnswers = new NoAnswerException(NAME);
    private boolean orderIsGuessed;
    private int line;

    /** Adds answers with a digit for each row's column, from 0, and with spaces between them. */
    FakeAnswerFile queens(String answers) {
        return queens(AnswerForm.COLUMNS, answers);
    }

    FakeAnswerFile queens(AnswerForm form, String answers) {
        for (String columns : answers.split(" ", -1)) {
            solutions.add(QueensAnswer.onOneLine(
                    form,
                    ++line,
                    QueensAnswer.squares(columns.length(), row -> new Square(row, columns.charAt(row) - '0'))));
        }
        return this;
    }

    /** Adds one answer whose squares are written as in {@link #squares}. */
    FakeAnswerFile queensOn(String squares) {
        solutions.add(QueensAnswer.onOneLine(AnswerForm.SQUARES, ++line, squares(squares)));
        return this;
    }

    FakeAnswerFile damaged() {
        Reason flaw = Reason.of("bad-json", "fault.bad-json");
        solutions.add(QueensAnswer.flawed(AnswerForm.JSON, ++line, flaw));
        tours.add(new TourAnswer.Flawed(AnswerForm.JSON, line, flaw));
        return this;
    }

    FakeAnswerFile path(List<Square> squares) {
        return tour(AnswerForm.SQUARES, squares, Optional.empty());
    }

    FakeAnswerFile grid(Dimensions board, List<Square> squares) {
        return tour(AnswerForm.GRID, squares, Optional.of(board));
    }

    private FakeAnswerFile tour(AnswerForm form, List<Square> squares, Optional<Dimensions> board) {
        WrittenPath path = new WrittenPath();
        line++;
        squares.forEach(square -> path.add(square, line));
        tours.add(new TourAnswer.ReadablePath(form, path, board, List.of(PairConvention.INDEX), Optional.empty(), 1));
        return this;
    }

    FakeAnswerFile total(long count) {
        total = Optional.of(new FileRemarks.StatedTotal(++line, BigInteger.valueOf(count)));
        return this;
    }

    FakeAnswerFile saysNone() {
        noSolutionLine = OptionalInt.of(++line);
        return this;
    }

    FakeAnswerFile guessingTheOrder() {
        orderIsGuessed = true;
        return this;
    }

    FakeAnswerFile sourceCode() {
        withoutAnswers = new NoAnswerException(NAME, Message.of("file.source-code"));
        return this;
    }

    /** Reads squares such as {@code 00 12}, each of which is a row and a column, from 0. */
    static List<Square> squares(String text) {
        return Arrays.stream(text.split(" ", -1))
                .filter(pair -> !pair.isEmpty())
                .map(pair -> new Square(pair.charAt(0) - '0', pair.charAt(1) - '0'))
                .toList();
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public long heapBytesNeeded() {
        return 0;
    }

    @Override
    public FileRemarks remarks() {
        return new FileRemarks(total.stream().toList(), List.of(), noSolutionLine, List.of(), List.of(), List.of());
    }

    @Override
    public void readTours(
            ReadOptions options, Optional<Dimensions> size, int holes, Budget budget, TourListener listener) {
        tours.forEach(tour -> listener.accept(tour, false));
    }

    @Override
    public QueensAnswers openQueens(ReadOptions options, OptionalInt size, Budget budget) {
        if (solutions.isEmpty()) {
            throw withoutAnswers;
        }
        return new QueensAnswers() {
            @Override
            public int size() {
                return solutions.get(0).queens().size();
            }

            @Override
            public Reading reading() {
                return new Reading(
                        AnswerForm.COLUMNS, Optional.of(Dimensions.square(size())), Message.of("form.columns"));
            }

            @Override
            public Optional<Coords> coords() {
                return Optional.empty();
            }

            @Override
            public boolean orderIsGuessed() {
                return orderIsGuessed;
            }

            @Override
            public void forEach(Consumer<QueensAnswer> answers) {
                solutions.forEach(answers);
            }

            @Override
            public void close() {}
        };
    }
}
