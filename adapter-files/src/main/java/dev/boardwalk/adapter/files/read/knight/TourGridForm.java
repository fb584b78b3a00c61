package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import dev.boardwalk.adapter.files.read.text.ReadingLog;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Reads knight's tours that are drawn as a board with a step number on each square, in rows such as {@code 10 7 2 5}.
 * It decides which lines are rows and where a grid ends, and {@link StepGrid} turns the rows into a path.
 */
final class TourGridForm implements TourForm {
    /** Apart from 1x1, no board with fewer rows or columns than this has a tour. */
    private static final int MIN_SIDE = 3;

    private final Consumer<TourAnswer> answers;
    private final ReadingLog log;
    private final AnswerFile.TourListener listener;
    private final Optional<Board> statedShape;
    private boolean drawsHoles;
    private StepGrid grid = new StepGrid();
    private Optional<DataLine> firstLine = Optional.empty();

    TourGridForm(
            Optional<Board> statedShape,
            ReadingLog log,
            AnswerFile.TourListener listener,
            Consumer<TourAnswer> answers) {
        this.statedShape = statedShape;
        this.listener = listener;
        this.log = log;
        this.answers = answers;
    }

    @Override
    public AnswerForm name() {
        return AnswerForm.GRID;
    }

    @Override
    public boolean wants(DataLine line) {
        NumberTokens numbers = line.numbers();
        // A row may be mostly marks for squares that were not visited, as "# # 5" is.
        boolean row = numbers.isRow()
                || (numbers.size() >= MIN_SIDE && numbers.firstBadCell().isEmpty());
        // Two numbers below a complete grid, such as "5 2", are the square on which its tour starts or ends.
        if (numbers.size() == 2
                && grid.rows() >= MIN_SIDE
                && grid.looksComplete(0)
                && Math.max(numbers.get(0), numbers.get(1)) <= Math.max(grid.rows(), grid.cols())) {
            return false;
        }
        if (grid.rows() > 0 && !line.label().isRemark() && !line.afterGap()) {
            // Within a grid, a line of the right length that is mostly numbers, such as "1 4 1l", is a damaged row.
            boolean damaged = numbers.size() == grid.cols() && 2 * numbers.numberCount() > numbers.size();
            return row || damaged;
        }
        // A first row needs a number, or blocked squares as in "# # #". The ". . ." after a prompt has neither.
        return row
                && numbers.size() >= MIN_SIDE
                && (numbers.numberCount() > 0 || line.body().contains("#"));
    }

    @Override
    public void take(DataLine line) {
        if (grid.rows() > 0 && beginsAnother(line)) {
            finish();
        }
        firstLine = firstLine.or(() -> Optional.of(line));
        grid.add(line.numbers(), line.lineNumber());
        drawsHoles |= line.body().contains("#");
    }

    /**
     * Whether the line is the first row of another grid. Blank lines cannot decide that, since they may lie within a
     * grid, and grids may follow each other without any.
     */
    private boolean beginsAnother(DataLine line) {
        NumberTokens row = line.numbers();
        if (line.label().isRemark() || (line.afterGap() && line.context().fromJson())) {
            return true;
        }
        boolean afterPrompt =
                firstLine.filter(first -> first.label().isRemark()).isPresent();
        if (grid.rows() == 1 && grid.cols() <= 4 && row.size() > grid.cols() + (afterPrompt ? 0 : 1)) {
            // A short line such as "8 0 0" before a longer row was an echo of the size and the start.
            dropEcho();
            grid = new StepGrid();
            return true;
        }
        if (grid.rows() >= MIN_SIDE && StepGrid.numbersColumns(row)) {
            return true;
        }
        // The top row of a shape may be all holes, and then has no numbers to go by.
        if (statedShape
                        .filter(shape -> shape.dimensions().rows() == grid.rows())
                        .isPresent()
                && grid.looksComplete(0)) {
            return true;
        }
        if (grid.continuesRowLabels(row)) {
            return false;
        }
        // A row begins another grid if the grid so far looks complete, and so has used most of the row's numbers.
        long repeated = IntStream.range(0, row.size())
                .filter(col -> row.get(col) > 0 && row.get(col) <= grid.cellCount())
                .count();
        return grid.rows() >= MIN_SIDE
                && 2 * repeated > row.numberCount()
                && grid.looksComplete(line.afterGap() ? 1 : 0);
    }

    @Override
    public void finish() {
        // A grid that is only one row after a prompt, as in "input: 8 0 0", is an echo and not a tour.
        boolean remark = grid.rows() == 1
                && firstLine.filter(line -> line.label().isRemark()).isPresent();
        if (remark) {
            dropEcho();
        } else if (grid.rows() > 0) {
            handOver();
        }
        drawsHoles = false;
        grid = new StepGrid();
        firstLine = Optional.empty();
    }

    /** Short rows are a fault, unless the user described a board with holes. */
    private void handOver() {
        Dimensions extent = grid.extent();
        Optional<Board> shape = listener.shapeOf(extent)
                .filter(board -> board.dimensions().rows() == extent.rows()
                        && board.dimensions().cols() >= extent.cols());
        boolean isRagged = grid.cellCount() < extent.area();
        if (shape.isEmpty() && (drawsHoles || isRagged) && extent.area() <= Limit.TOUR_SEARCH.max()) {
            grid.filledTo(Board.rectangle(extent)).answer().ifPresent(answer -> {
                if (answer instanceof TourAnswer.ReadablePath drawn) {
                    listener.drawnWithHoles(drawn.dimensions().orElse(extent), drawn.path());
                }
            });
        }
        shape.filter(board -> grid.cellCount() < board.dimensions().area())
                .map(grid::filledTo)
                .orElse(grid)
                .answer()
                .ifPresent(answers);
    }

    private void dropEcho() {
        firstLine.ifPresent(line -> log.dropped(line.lineNumber(), line.lineNumber()));
    }
}
