package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.text.Flaws;
import dev.boardwalk.application.model.Limit;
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
    /** How many cells hold no step, but a negative number or a mark such as {@code #}. */
    private int unvisited;

    private int zeros;

    void add(StepRow row, int lineNumber) {
        rowStarts.add(values.size());
        lineNumbers.add(lineNumber);
        for (int col = 0; col < row.length(); col++) {
            values.add(row.cell(col));
            highest = Math.max(highest, row.cell(col));
            unvisited += row.cell(col) < 0 ? 1 : 0;
            zeros += row.cell(col) == 0 ? 1 : 0;
        }
        flawed = flawed.or(() ->
                row.badCell().map(cell -> new TourAnswer.Flawed(AnswerForm.GRID, lineNumber, Flaws.notANumber(cell))));
    }

    int rows() {
        return rowStarts.size();
    }

    int cellCount() {
        return values.size();
    }

    /** Whether the rows so far have every step up to the highest, and no square left over. */
    boolean isFull() {
        return rows() > 2 && unvisited == 0 && zeros <= 1 && highest + zeros == cellCount();
    }

    int highest() {
        return highest;
    }

    /** Whether the rows so far could be a whole tour, and have used most of the numbers of the next row already. */
    boolean endsBefore(StepRow next) {
        int steps = cellCount() - unvisited - (zeros > 1 ? zeros : 0);
        long repeated = IntStream.range(0, next.length())
                .filter(col -> next.cell(col) > 0 && next.cell(col) <= steps)
                .count();
        return (highest == steps || highest == steps - 1)
                && (2 * repeated + (next.length() < 3 ? 1 : 0) > next.numbers() || next.numbers() == 0);
    }

    /** Whether numbers repeat too often for steps, as in a table of how many moves each square has. */
    boolean isTable() {
        return cellCount() <= 10_000
                && 2 * values.stream().filter(value -> value > 0).distinct().count()
                        < values.stream().filter(value -> value > 0).count();
    }

    /** Whether this grid is the start, or is unfinished and one move from the next, as when a program draws each move. */
    boolean leadsTo(StepGrid next) {
        int shared = Math.min(highest, next.highest);
        return cellCount() == next.cellCount()
                && highest != next.highest
                && highest < cellCount() - (unvisited == 0 && zeros == 1 ? 1 : 0)
                && (highest <= 1 || (highest >= next.highest - 2 && highest <= next.highest + 1))
                && IntStream.range(0, cellCount())
                        .allMatch(index -> values.get(index) == next.values.get(index)
                                || values.get(index) <= 0
                                || values.get(index) > shared);
    }

    private int rowLength(int row) {
        return (row + 1 < rows() ? rowStarts.get(row + 1) : cellCount()) - rowStarts.get(row);
    }

    /** The size of the smallest rectangle that holds every row. */
    Dimensions extent() {
        return new Dimensions(
                rows(), IntStream.range(0, rows()).map(this::rowLength).max().orElseThrow());
    }

    /** Whether the grid is a small one that marks some squares as unvisited, or has short rows. */
    boolean hasHoles() {
        return extent().area() <= Limit.TOUR_SEARCH.max() && (unvisited > 0 || cellCount() < extent().area());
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
                filled.values.add(isGap ? StepRow.UNVISITED : values.get(rowStarts.get(row) + used++));
            }
        }
        filled.flawed = flawed;
        filled.highest = highest;
        filled.zeros = zeros;
        return filled;
    }

    static long freeSquares(Board board, int row) {
        return IntStream.range(0, board.dimensions().cols())
                .filter(col -> board.contains(new Square(row, col)))
                .count();
    }

    /** Returns the tour or its flaw. */
    TourAnswer answer(int width) {
        for (int row = 0; row < rows() && flawed.isEmpty(); row++) {
            if (rowLength(row) != width) {
                return new TourAnswer.Flawed(
                        AnswerForm.GRID,
                        lineNumbers.get(row),
                        Reason.of("row-length", "fault.row-length", rowLength(row), width));
            }
        }
        return flawed.orElseGet(() -> toWalk(new Dimensions(rows(), width)));
    }

    private int valueAt(int index) {
        return values.get(index) == StepRow.KNIGHT ? Math.max(highest, 0) + 1 : values.get(index);
    }

    /** Puts the squares in the order of their steps. A step that is too high, repeated or missing is a flaw. */
    private TourAnswer toWalk(Dimensions board) {
        int area = (int) board.area();
        int base = firstStepNumber(board);
        // This holds the index of each step's square plus one, so that 0 means that the step has not been seen.
        int[] squareOfStep = new int[area];
        int steps = 0;
        for (int index = 0; index < area; index++) {
            long step = (long) valueAt(index) - base;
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
     * Returns the number that the steps count from, which is 1 unless the grid shows another. A 0 is the first step if it is the only one and is a
     * knight's move from the 1. Otherwise it marks a square that was missed, as in a grid that a program first filled
     * with zeros.
     */
    private int firstStepNumber(Dimensions board) {
        if (highest > board.area() && values.stream().allMatch(value -> value > highest - board.area())) {
            return (int) (highest - board.area() + 1);
        }
        if (zeros != 1 || highest >= board.area()) {
            return 1;
        }
        List<Square> ones = squaresWith(board, 1);
        return ones.isEmpty() || Jumps.areOneMoveApart(squaresWith(board, 0).get(0), ones.get(0)) ? 0 : 1;
    }

    /** Returns up to two squares that hold the value, which is enough to tell one from several. */
    private List<Square> squaresWith(Dimensions board, int value) {
        return IntStream.range(0, (int) board.area())
                .filter(index -> valueAt(index) == value)
                .limit(2)
                .mapToObj(board::squareAt)
                .toList();
    }

    private TourAnswer flawed(Dimensions board, Reason flaw, Square... squares) {
        int row = squares.length == 0 ? 0 : squares[squares.length - 1].row();
        return new TourAnswer.Flawed(AnswerForm.GRID, lineNumbers.get(row), flaw, Optional.of(board), List.of(squares));
    }
}
