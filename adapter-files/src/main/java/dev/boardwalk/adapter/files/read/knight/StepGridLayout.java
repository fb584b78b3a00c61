package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.layout.Frequencies;
import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Each tour is a drawing of the board with the number of a step on each square.
 *
 * @param labelsLeft whether each row begins with its own number or letter: 0 or 1
 * @param isDoubleSpaced whether most rows have a blank line before them, so that such a gap ends no grid
 */
record StepGridLayout(int width, int labelsLeft, int labelsRight, boolean isDoubleSpaced, TourReadings readings)
        implements Layout<TourAnswer> {
    /** Apart from 1x1, no board with fewer rows or columns than this has a tour. */
    private static final int SHORTEST_SIDE = 3;

    private static final int MOST_WIDTHS = 3;

    static List<Layout<TourAnswer>> propose(List<AnswerLine> sample, TourReadings readings) {
        Map<Integer, List<AnswerLine>> linesByLength = new HashMap<>();
        Frequencies<Integer> lengths = new Frequencies<>();
        for (AnswerLine line : sample) {
            for (StepRow row : StepRow.allIn(line)) {
                if (row.length() >= SHORTEST_SIDE
                        && 2 * row.numbers() >= row.length() - 1
                        && row.badCell().isEmpty()
                        && !row.isAxis()) {
                    lengths.add(row.length());
                    linesByLength
                            .computeIfAbsent(row.length(), any -> new ArrayList<>())
                            .add(line);
                }
            }
        }
        List<Layout<TourAnswer>> layouts = new ArrayList<>();
        for (int length : lengths.commonest(MOST_WIDTHS)) {
            List<AnswerLine> lines = linesByLength.getOrDefault(length, List.of());
            boolean isDoubleSpaced =
                    2 * lines.stream().filter(AnswerLine::afterGap).count() > lines.size();
            layouts.add(new StepGridLayout(
                    readings.givenShape()
                            .map(shape -> Math.max(length, shape.dimensions().cols()))
                            .orElse(length),
                    0,
                    0,
                    isDoubleSpaced,
                    readings));
            // An outer column that counts by one, or has letters, numbers the rows.
            List<StepRow> rows = lines.stream()
                    .limit(SHORTEST_SIDE)
                    .map(line -> StepRow.allIn(line).get(0))
                    .filter(row -> row.length() == length)
                    .toList();
            int left = isLabels(rows, 0) ? 1 : 0;
            int right = isLabels(rows, length - 1) ? 1 : 0;
            if (left + right > 0 && length - left - right >= SHORTEST_SIDE) {
                layouts.add(0, new StepGridLayout(length - left - right, left, right, isDoubleSpaced, readings));
            }
        }
        return layouts;
    }

    private static boolean isLabels(List<StepRow> rows, int col) {
        return rows.size() > 1
                && IntStream.range(1, rows.size())
                        .allMatch(row -> Math.abs(rows.get(row).cell(col)
                                                - rows.get(row - 1).cell(col))
                                        == 1
                                || rows.get(row).cell(col) == StepRow.UNVISITED);
    }

    @Override
    public Reading reading() {
        return new Reading(AnswerForm.GRID, Optional.empty(), Message.of("form.grid"));
    }

    @Override
    public Reader open(Findings<TourAnswer> findings) {
        return new GridReader(findings);
    }

    private final class GridReader implements Reader {
        private final Findings<TourAnswer> findings;
        private StepGrid grid = new StepGrid();
        private Optional<AnswerLine> firstLine = Optional.empty();

        /** The grid before this one. It waits, because it is only working if this one carries it on. */
        private Optional<StepGrid> previous = Optional.empty();

        GridReader(Findings<TourAnswer> findings) {
            this.findings = findings;
        }

        @Override
        public Optional<Runnable> claim(AnswerLine line) {
            List<StepRow> rows = StepRow.allIn(line).stream()
                    .filter(row -> !row.isAxis())
                    .map(row -> row.within(labelsLeft, labelsRight))
                    .toList();
            if (rows.stream().anyMatch(row -> isRow(row, line))) {
                return Optional.of(() -> read(line, rows));
            }
            return Optional.<Runnable>of(() -> findings.doubt(line))
                    .filter(any -> rows.size() == 1 && mayBeginAnother(rows.get(0), line));
        }

        /** A short row of steps after a grid may be all that was printed of the next one. */
        private boolean mayBeginAnother(StepRow row, AnswerLine line) {
            int highest = grid.rows() > 0
                    ? grid.highest()
                    : previous.map(StepGrid::highest).orElse(-1);
            return row.length() >= SHORTEST_SIDE
                    && row.length() < width
                    && line.tokens().count() == row.length()
                    && line.tokens()
                                    .numbers()
                                    .filter(step -> step >= 0 && step <= highest)
                                    .count()
                            == row.length();
        }

        private boolean isRow(StepRow row, AnswerLine line) {
            boolean continues = grid.rows() > 0 && (isDoubleSpaced || !line.afterGap());
            if (row.length() == width) {
                // The ". . ." after a prompt is no row of unvisited squares.
                boolean isMarks = line.isRule()
                        && (line.text().contains("#")
                                || line.text().contains("|  ")
                                || (continues && !line.text().contains("- -")));
                return row.badCell().isPresent() ? 2 * row.numbers() > width : row.numbers() > 0 || isMarks;
            }
            boolean isBare =
                    row.badCell().isEmpty() && row.numbers() > 0 && !line.text().matches(".*(?:[:(]|\\p{L}{2}).*");
            if (readings.givenShape().isPresent()) {
                return isBare && row.length() < width && readings.fitsShape(row, continues ? grid.rows() : 0);
            }
            // After a whole grid, a few numbers are its start, its end or a total.
            return isBare
                    && continues
                    && row.numbers() > 1
                    && (!grid.isFull()
                            || row.length() > width
                            || line.tokens()
                                    .numbers()
                                    .allMatch(step -> step > grid.highest() && step <= grid.highest() + 2 * width));
        }

        private void read(AnswerLine line, List<StepRow> rows) {
            if ((line.afterGap() && !isDoubleSpaced) || line.text().contains("[[")) {
                endGrid();
            }
            for (StepRow row : rows) {
                boolean isFull = readings.givenShape()
                        .map(shape -> shape.dimensions().rows() == grid.rows())
                        .orElse(grid.rows() >= SHORTEST_SIDE && row.numbers() > 0);
                if (isFull && grid.endsBefore(row)) {
                    endGrid();
                }
                firstLine = firstLine.or(() -> Optional.of(line));
                grid.add(row, line.number());
            }
        }

        @Override
        public void interrupt() {
            endGrid();
        }

        private void endGrid() {
            boolean isLoneRow =
                    grid.rows() == 1 && !firstLine.orElseThrow().text().matches(".*\\p{L}{3}.*");
            if (isLoneRow || (grid.rows() > 0 && grid.isTable() && previous.isPresent())) {
                findings.doubt(firstLine.orElseThrow());
            } else if (grid.rows() > 1 && !grid.isTable()) {
                previous.filter(earlier -> !earlier.leadsTo(grid)).ifPresent(this::emit);
                previous = Optional.of(grid);
            }
            grid = new StepGrid();
            firstLine = Optional.empty();
        }

        /** Short rows are a fault, unless the user described a board with holes. */
        private void emit(StepGrid drawn) {
            Dimensions extent = drawn.extent();
            Optional<Board> shape = readings.givenShape()
                    .or(() -> drawn.hasHoles() ? readings.listener().shapeOf(extent) : Optional.empty())
                    .filter(board -> board.dimensions().rows() == extent.rows()
                            && board.dimensions().cols() >= extent.cols());
            if (shape.isEmpty()
                    && drawn.hasHoles()
                    && drawn.filledTo(Board.rectangle(extent)).answer(extent.cols())
                            instanceof TourAnswer.ReadablePath tour) {
                readings.listener().drawnWithHoles(extent, tour.path());
            }
            findings.answer(
                    shape.filter(board -> drawn.cellCount() < board.dimensions().area())
                            .map(board -> drawn.filledTo(board)
                                    .answer(board.dimensions().cols()))
                            .orElseGet(() -> drawn.answer(width)),
                    drawn.rows() >= SHORTEST_SIDE);
        }

        @Override
        public void finish() {
            endGrid();
            previous.ifPresent(this::emit);
        }
    }
}
