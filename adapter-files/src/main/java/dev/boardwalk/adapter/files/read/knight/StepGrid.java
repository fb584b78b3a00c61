package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.text.Flaws;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.IntList;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Rows of step numbers, which become a path once they are all there. */
final class StepGrid {
    private final IntList values = new IntList();
    private final IntList rowStarts = new IntList();
    private final IntList lineNumbers = new IntList();
    private Optional<TourAnswer> flawed = Optional.empty();
    private int highest = -1;
    private int secondHighest = -1;
    private int unvisited;
    private boolean hasColumnLabels;
    private boolean hasRowLabels;

    void add(NumberTokens row, int lineNumber) {
        // Squares side by side are no move apart, so numbers in a run are labels.
        if (rows() == 0 && !hasColumnLabels && row.isAxis()) {
            hasColumnLabels = true;
            return;
        }
        rowStarts.add(values.size());
        lineNumbers.add(lineNumber);
        for (int col = 0; col < row.size(); col++) {
            int value = row.get(col);
            values.add(value);
            secondHighest = Math.max(secondHighest, Math.min(highest, value));
            highest = Math.max(highest, value);
            unvisited += value < 0 ? 1 : 0;
        }
        flawed = flawed.or(() -> row.firstBadCell()
                .map(token -> new TourAnswer.Flawed(AnswerForm.GRID, lineNumber, Flaws.notANumber(token))));
    }

    int rows() {
        return rowStarts.size();
    }

    int cols() {
        return rowLength(0);
    }

    int cellCount() {
        return values.size();
    }

    /** Whether the numbers so far fill the rows so far, if up to one {@code wild} one is left aside. */
    boolean looksComplete(int allowedOutliers) {
        int steps = cellCount() - unvisited;
        return allowedOutliers > 0 ? secondHighest <= steps : highest == steps || highest == steps - 1;
    }

    private int rowLength(int row) {
        return (row + 1 < rows() ? rowStarts.get(row + 1) : cellCount()) - rowStarts.get(row);
    }

    /** The tour, unless there is not a number in the grid. */
    Optional<TourAnswer> answer() {
        if (values.stream().allMatch(value -> value == NumberTokens.NOT_A_NUMBER)) {
            return Optional.empty();
        }
        hasRowLabels = NumberTokens.countsByOne(rows(), row -> values.get(rowStarts.get(row))) && cols() > 3;
        int cols = rows() > 2 && rowLength(1) == rowLength(2) ? rowLength(1) : cols();
        Dimensions board = new Dimensions(rows(), cols - (hasRowLabels ? 1 : 0));
        for (int row = 0; row < rows(); row++) {
            if (rowLength(row) != cols && flawed.isEmpty()) {
                Reason flaw = Reason.of("row-length", "fault.row-length", rowLength(row), cols);
                return Optional.of(new TourAnswer.Flawed(AnswerForm.GRID, lineNumbers.get(row), flaw));
            }
        }
        return flawed.or(() -> Optional.of(toWalk(board)));
    }

    private int valueAt(Dimensions board, int index) {
        return values.get(hasRowLabels ? index + index / board.cols() + 1 : index);
    }

    private TourAnswer toWalk(Dimensions board) {
        int area = (int) board.area();
        int base = firstStepNumber(board);
        // Each step's square, plus one.
        int[] squareOfStep = new int[area];
        int steps = 0;
        for (int index = 0; index < area; index++) {
            long step = (long) valueAt(board, index) - base;
            Square square = board.squareAt(index);
            if (step >= area) {
                return flawed(
                        board,
                        Reason.of("step-too-high", "fault.step-too-high", square, step + base, area - 1 + base),
                        square);
            }
            if (step >= 0 && squareOfStep[(int) step] > 0) {
                Square earlier = board.squareAt(squareOfStep[(int) step] - 1);
                return flawed(
                        board,
                        Reason.of("step-twice", "fault.step-twice", step + base, earlier, square),
                        earlier,
                        square);
            }
            if (step >= 0) {
                squareOfStep[(int) step] = index + 1;
                steps++;
            }
        }
        WrittenPath path = new WrittenPath();
        for (int step = 0; step < Math.max(1, steps); step++) {
            if (squareOfStep[step] == 0) {
                return flawed(board, Reason.of("step-missing", "fault.step-missing", step + base));
            }
            Square square = board.squareAt(squareOfStep[step] - 1);
            path.add(square, lineNumbers.get(square.row()));
        }
        return new TourAnswer.Walk(
                AnswerForm.GRID,
                path,
                Optional.of(board),
                List.of(PairConvention.INDEX),
                Optional.of(Message.of("form.steps", base)),
                base);
    }

    /** A 0 is the first step if it is the only one and leads to the 1. Otherwise it marks a square that was missed. */
    private int firstStepNumber(Dimensions board) {
        List<Square> zeros = squaresWith(board, 0);
        List<Square> ones = squaresWith(board, 1);
        boolean singleZero = zeros.size() == 1 && highest < board.area();
        return singleZero && (ones.isEmpty() || Jumps.connect(zeros.get(0), ones.get(0))) ? 0 : 1;
    }

    private List<Square> squaresWith(Dimensions board, int value) {
        return IntStream.range(0, (int) board.area())
                .filter(index -> valueAt(board, index) == value)
                .limit(2)
                .mapToObj(board::squareAt)
                .toList();
    }

    private TourAnswer flawed(Dimensions board, Reason flaw, Square... squares) {
        int row = squares.length == 0 ? 0 : squares[squares.length - 1].row();
        return new TourAnswer.Flawed(AnswerForm.GRID, lineNumbers.get(row), flaw, Optional.of(board), List.of(squares));
    }
}
