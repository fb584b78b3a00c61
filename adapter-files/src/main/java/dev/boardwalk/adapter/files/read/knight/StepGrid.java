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
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Jumps;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Collects the rows of one tour that is written as a grid of step numbers, such as {@code 10 7 2 5}. Once all the rows
 * are there, {@link #answer} turns them into a path, or into the reason why they make none.
 */
final class StepGrid {
    /** The cells of all the rows, in reading order. */
    private final IntList values = new IntList();
    /** The index in {@link #values} at which each row begins. */
    private final IntList rowStarts = new IntList();

    private final IntList lineNumbers = new IntList();
    private Optional<TourAnswer> flawed = Optional.empty();
    private int highest = -1;
    private int secondHighest = -1;
    /** How many cells hold no step, but a negative number or a mark such as {@code #}. */
    private int unvisited;

    private boolean hasColumnLabels;
    private int labelsOnTheLeft;
    private int labelsOnTheRight;

    void add(NumberTokens row, int lineNumber) {
        // A first row such as "0 1 2 3" numbers the columns. It cannot hold steps, because squares side by side are not
        // a knight's move apart.
        if (rows() == 0 && (hasColumnLabels ? numbersColumns(row) : row.isAxis())) {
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

    /** Whether the row counts from 0 or 1, or down to it, as the numbers above or below a board do. */
    static boolean numbersColumns(NumberTokens row) {
        return row.isAxis() && Math.min(row.get(0), row.get(row.size() - 1)) <= 1;
    }

    /** Whether the rows are numbered on the left, and this one has the next number. */
    boolean continuesRowLabels(NumberTokens next) {
        return NumberTokens.countsByOne(rows() + 1, row -> row < rows() ? values.get(rowStarts.get(row)) : next.get(0));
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

    /**
     * Whether the rows so far could be a whole tour, because their highest number matches their count of steps. The top
     * rows of a larger grid usually hold higher numbers than that.
     *
     * @param allowedOutliers 1 to overlook the highest number, which may be a mistake such as 33 for 3; otherwise 0
     */
    boolean looksComplete(int allowedOutliers) {
        int steps = cellCount() - unvisited;
        return allowedOutliers > 0 ? secondHighest <= steps : highest == steps || highest == steps - 1;
    }

    private int rowLength(int row) {
        return (row + 1 < rows() ? rowStarts.get(row + 1) : cellCount()) - rowStarts.get(row);
    }

    /** The size of the smallest rectangle that holds every row. */
    Dimensions extent() {
        return new Dimensions(
                rows(), IntStream.range(0, rows()).map(this::rowLength).max().orElseThrow());
    }

    /**
     * Returns this grid with each short row filled up to the board's width. A row with a cell for each of its free squares
     * is spread over those, and any other row ends in holes.
     */
    StepGrid filledTo(Board board) {
        StepGrid filled = new StepGrid();
        int width = board.dimensions().cols();
        for (int row = 0; row < rows(); row++) {
            boolean spread = rowLength(row) == freeSquares(board, row);
            filled.rowStarts.add(filled.values.size());
            filled.lineNumbers.add(lineNumbers.get(row));
            for (int col = 0, used = 0; col < width; col++) {
                boolean isGap = used == rowLength(row) || (spread && board.isHole(new Square(row, col)));
                filled.values.add(isGap ? NumberTokens.NOT_A_NUMBER : values.get(rowStarts.get(row) + used++));
            }
        }
        filled.flawed = flawed;
        filled.highest = highest;
        return filled;
    }

    static long freeSquares(Board board, int row) {
        return IntStream.range(0, board.dimensions().cols())
                .filter(col -> board.contains(new Square(row, col)))
                .count();
    }

    /** Returns the tour or its flaw, or nothing if the grid has no number at all. */
    Optional<TourAnswer> answer() {
        if (values.stream().allMatch(value -> value == NumberTokens.NOT_A_NUMBER)) {
            return Optional.empty();
        }
        // An outer column that counts up or down by one numbers the rows, as in "0 10 7 2 5" above "1 1 4 11 8".
        labelsOnTheLeft = NumberTokens.countsByOne(rows(), row -> values.get(rowStarts.get(row))) && cols() > 3 ? 1 : 0;
        labelsOnTheRight = NumberTokens.countsByOne(rows(), row -> values.get(rowStarts.get(row) + rowLength(row) - 1))
                        && cols() - labelsOnTheLeft > 3
                        && Math.min(values.get(cols() - 1), values.get(cellCount() - 1)) <= 1
                ? 1
                : 0;
        // If the second and third rows agree on the width, a first row that differs is the damaged one.
        int cols = rows() > 2 && rowLength(1) == rowLength(2) ? rowLength(1) : cols();
        Dimensions board = new Dimensions(rows(), cols - labelsOnTheLeft - labelsOnTheRight);
        for (int row = 0; row < rows(); row++) {
            if (rowLength(row) != cols && flawed.isEmpty()) {
                Reason flaw = Reason.of("row-length", "fault.row-length", rowLength(row), cols);
                return Optional.of(new TourAnswer.Flawed(AnswerForm.GRID, lineNumbers.get(row), flaw));
            }
        }
        return flawed.or(() -> Optional.of(toWalk(board)));
    }

    /** Returns the cell of the square with this index in reading order, skipping any row numbers. */
    private int valueAt(Dimensions board, int index) {
        int labels = labelsOnTheLeft + labelsOnTheRight;
        return values.get(labels == 0 ? index : index + index / board.cols() * labels + labelsOnTheLeft);
    }

    /** Puts the squares in the order of their steps. A step that is too high, repeated or missing is a flaw. */
    private TourAnswer toWalk(Dimensions board) {
        int area = (int) board.area();
        int base = firstStepNumber(board);
        // This holds the index of each step's square plus one, so that 0 means that the step has not been seen.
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
        return new TourAnswer.ReadablePath(
                AnswerForm.GRID,
                path,
                Optional.of(board),
                List.of(PairConvention.INDEX),
                Optional.of(Message.of("form.steps", base)),
                base);
    }

    /**
     * Returns 0 if the steps count from 0, and otherwise 1. A 0 is the first step if it is the only one and is a
     * knight's move from the 1. Otherwise it marks a square that was missed, as in a grid that a program first filled
     * with zeros.
     */
    private int firstStepNumber(Dimensions board) {
        List<Square> zeros = squaresWith(board, 0);
        if (zeros.size() != 1 || highest >= board.area()) {
            return 1;
        }
        List<Square> ones = squaresWith(board, 1);
        return ones.isEmpty() || Jumps.areOneMoveApart(zeros.get(0), ones.get(0)) ? 0 : 1;
    }

    /** Returns up to two squares that hold the value, which is enough to tell one from several. */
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
