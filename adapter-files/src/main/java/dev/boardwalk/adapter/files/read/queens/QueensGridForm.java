package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.text.DataLine;
import dev.boardwalk.adapter.files.read.text.Label;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.IntList;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads answers to N-Queens that are drawn as boards, a row on each line: {@code . Q . .}, {@code 0 1 0 0} and the
 * like.
 */
final class QueensGridForm implements QueensForm {
    @Override
    public AnswerForm name() {
        return AnswerForm.GRID;
    }

    @Override
    public int itemCount(DataLine line) {
        return GridRow.squareCount(line, GridRow.cells(line));
    }

    @Override
    public Reader open(Layout layout, List<DataLine> sample, Consumer<QueensAnswer> answers) {
        String allCells = sample.stream().map(GridRow::cells).collect(Collectors.joining());
        int commonest =
                allCells.isEmpty() ? '.' : Majority.commonest(allCells.chars().boxed());
        // A star is the queen in ". * . .", but an empty square in "* Q * *".
        boolean starsAreEmpty = commonest == '*'
                && allCells.chars().anyMatch(symbol -> GridRow.UNAMBIGUOUS_QUEENS.indexOf(symbol) >= 0);
        String emptySymbols = GridRow.EMPTY
                + (starsAreEmpty || GridRow.QUEEN_OR_EMPTY.indexOf(commonest) >= 0
                        ? Character.toString(commonest)
                        : "");
        boolean doubleSpaced = Majority.doubleSpaced(sample);
        return new GridReader(
                layout,
                allCells.chars().distinct().mapToObj(Character::toString).collect(Collectors.joining()),
                emptySymbols,
                doubleSpaced,
                answers);
    }

    /** Gathers rows into an answer, which ends after N rows or at the first line that is not one of its rows. */
    private final class GridReader implements Reader {
        private final Layout layout;
        /** Every symbol that occurs in the sample's rows. */
        private final String usedSymbols;

        private final String emptySymbols;
        private final boolean doubleSpaced;
        private final Consumer<QueensAnswer> answers;
        private List<Square> queens = new ArrayList<>();
        /** The line number of each row of the current board so far. */
        private IntList lineNumbers = new IntList();

        private Optional<QueensAnswer> flawed = Optional.empty();

        private @Nullable DataLine cachedLine;
        private String cachedCells = "";

        GridReader(
                Layout layout,
                String usedSymbols,
                String emptySymbols,
                boolean doubleSpaced,
                Consumer<QueensAnswer> answers) {
            this.usedSymbols = usedSymbols;
            this.layout = layout;
            this.emptySymbols = emptySymbols;
            this.doubleSpaced = doubleSpaced;
            this.answers = answers;
        }

        @Override
        public boolean wants(DataLine line) {
            String cells = cellsOf(line);
            if (line.label().isRemark() || GridRow.isAllStarsOrHashes(cells)) {
                // "board: . Q . ." and "****" are rows only if they have N symbols that the file's boards use.
                boolean fitsTheBoard = cells.length() == layout.size()
                        && cells.chars().allMatch(symbol -> usedSymbols.indexOf(symbol) >= 0);
                return fitsTheBoard && (layout.isMain(name()) || !line.label().isRemark());
            }
            if (GridRow.squareCount(line, cells) > 0
                    || (cells.length() == 1 && GridRow.UNAMBIGUOUS_QUEENS.contains(cells))) {
                // A row of N/2 squares or fewer, such as "Q", is a damaged row only in a file of grids, and only if it
                // has more than empty squares. So a "..." below an 8x8 board is skipped.
                return 2 * cells.length() > layout.size()
                        || (layout.isMain(name())
                                && cells.chars().anyMatch(symbol -> emptySymbols.indexOf(symbol) < 0));
            }
            // In the middle of a board, any N symbols are a row, however damaged: "Q??.".
            return lineNumbers.size() > 0
                    && !line.afterGap()
                    && line.label().equals(Label.NONE)
                    && cells.length() == layout.size();
        }

        /** Returns the line's cells. They are cached, because {@link #wants} and then {@link #take} need them. */
        private String cellsOf(DataLine line) {
            if (!line.equals(cachedLine)) {
                cachedLine = line;
                cachedCells = GridRow.cells(line);
            }
            return cachedCells;
        }

        @Override
        public void take(DataLine line) {
            if (line.afterGap() && !doubleSpaced) {
                finish();
            }
            String cells = cellsOf(line);
            for (int col = 0; col < cells.length(); col++) {
                if (GridRow.SYMBOLS.indexOf(cells.charAt(col)) < 0) {
                    keepFirstFlaw(
                            line,
                            Reason.of(
                                    "bad-symbol",
                                    "fault.bad-symbol",
                                    new Message.Quote(Character.toString(cells.codePointAt(col)))));
                } else if (emptySymbols.indexOf(cells.charAt(col)) < 0 && queens.size() <= layout.size()) {
                    // Only N + 1 queens are kept, which is enough to show that there are too many.
                    queens.add(new Square(lineNumbers.size(), col));
                }
            }
            if (cells.length() != layout.size()) {
                keepFirstFlaw(line, Reason.of("row-length", "fault.row-length", cells.length(), layout.size()));
            }
            lineNumbers.add(line.lineNumber());
            if (lineNumbers.size() == layout.size()) {
                finish();
            }
        }

        private void keepFirstFlaw(DataLine line, Reason flaw) {
            flawed = flawed.or(() -> Optional.of(QueensAnswer.flawed(name(), line.lineNumber(), flaw)));
        }

        @Override
        public void finish() {
            IntList rowLines = lineNumbers;
            List<Square> found = queens;
            if (rowLines.size() > 0) {
                Optional<Reason> flaw = Optional.of(
                                Reason.of("row-count", "fault.row-count", rowLines.size(), layout.size()))
                        .filter(reason -> rowLines.size() < layout.size());
                answers.accept(flawed.orElse(new QueensAnswer(
                        name(),
                        rowLines.get(0),
                        found,
                        queen -> rowLines.get(found.get(queen).row()),
                        flaw)));
                queens = new ArrayList<>();
                lineNumbers = new IntList();
                flawed = Optional.empty();
            }
        }

        @Override
        public Message details() {
            return Message.of("form.grid");
        }
    }
}
