package dev.boardwalk.adapter.files.read.knight;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.NumberTokens;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.TourAnswer;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The board, with the number of its step on each square. */
final class TourGridForm implements TourForm {
    private static final int MIN_SIDE = 3;

    private final Consumer<TourAnswer> answers;
    private StepGrid grid = new StepGrid();
    private Optional<DataLine> firstLine = Optional.empty();

    TourGridForm(Consumer<TourAnswer> answers) {
        this.answers = answers;
    }

    @Override
    public AnswerForm name() {
        return AnswerForm.GRID;
    }

    @Override
    public boolean wants(DataLine line) {
        NumberTokens numbers = line.numbers();
        boolean row = numbers.isRow()
                || (numbers.size() >= MIN_SIDE && numbers.firstBadCell().isEmpty());
        if (grid.rows() > 0 && !line.label().isRemark() && !line.afterGap()) {
            boolean damaged = numbers.size() == grid.cols() && 2 * numbers.numberCount() > numbers.size();
            return row || damaged;
        }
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
    }

    /** Blank lines may lie within a grid, and grids may follow each other without any. */
    private boolean beginsAnother(DataLine line) {
        NumberTokens row = line.numbers();
        if (line.label().isRemark() || (line.afterGap() && line.context().fromJson())) {
            return true;
        }
        if (grid.rows() == 1 && grid.cols() <= 4 && row.size() > grid.cols() + 1) {
            // What came before was an echo of the size and the start.
            grid = new StepGrid();
            return true;
        }
        long repeated = IntStream.range(0, row.size())
                .filter(col -> row.get(col) > 0 && row.get(col) <= grid.cellCount())
                .count();
        return grid.rows() >= MIN_SIDE && 2 * repeated > row.size() && grid.looksComplete(line.afterGap() ? 1 : 0);
    }

    @Override
    public void finish() {
        boolean remark = grid.rows() == 1
                && firstLine.filter(line -> line.label().isRemark()).isPresent();
        if (grid.rows() > 0 && !remark) {
            grid.answer().ifPresent(answers);
        }
        grid = new StepGrid();
        firstLine = Optional.empty();
    }
}
