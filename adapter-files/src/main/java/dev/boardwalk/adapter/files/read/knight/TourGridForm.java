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
    private static final int SHORTEST_ROW = 3;

    private final Consumer<TourAnswer> answers;
    private StepGrid grid = new StepGrid();
    private Optional<DataLine> opening = Optional.empty();

    TourGridForm(Consumer<TourAnswer> answers) {
        this.answers = answers;
    }

    @Override
    public AnswerForm name() {
        return AnswerForm.GRID;
    }

    @Override
    public boolean wants(DataLine entry) {
        NumberTokens numbers = entry.numbers();
        boolean row = numbers.isRow()
                || (numbers.size() >= SHORTEST_ROW && numbers.strange().isEmpty());
        if (grid.rows() > 0 && !entry.label().isRemark() && !entry.afterGap()) {
            boolean damaged = numbers.size() == grid.cols() && 2 * numbers.count() > numbers.size();
            return row || damaged;
        }
        return row
                && numbers.size() >= SHORTEST_ROW
                && (numbers.count() > 0 || entry.body().contains("#"));
    }

    @Override
    public void take(DataLine entry) {
        if (grid.rows() > 0 && beginsAnother(entry)) {
            finish();
        }
        opening = opening.or(() -> Optional.of(entry));
        grid.add(entry.numbers(), entry.line());
    }

    /** Blank lines may lie within a grid, and grids may follow each other without any. */
    private boolean beginsAnother(DataLine entry) {
        NumberTokens row = entry.numbers();
        if (entry.label().isRemark() || (entry.afterGap() && entry.context().json())) {
            return true;
        }
        if (grid.rows() == 1 && grid.cols() <= 4 && row.size() > grid.cols() + 1) {
            // What came before was an echo of the size and the start.
            grid = new StepGrid();
            return true;
        }
        long repeated = IntStream.range(0, row.size())
                .filter(col -> row.get(col) > 0 && row.get(col) <= grid.cells())
                .count();
        return grid.rows() >= SHORTEST_ROW && 2 * repeated > row.size() && grid.looksWhole(entry.afterGap() ? 1 : 0);
    }

    @Override
    public void finish() {
        boolean remark = grid.rows() == 1
                && opening.filter(entry -> entry.label().isRemark()).isPresent();
        if (grid.rows() > 0 && !remark) {
            grid.answer().ifPresent(answers);
        }
        grid = new StepGrid();
        opening = Optional.empty();
    }
}
