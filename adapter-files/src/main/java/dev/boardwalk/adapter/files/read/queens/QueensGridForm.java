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

/** A drawn board: {@code . Q . .}, {@code 0 1 0 0} and the like. */
final class QueensGridForm implements QueensForm {
    @Override
    public AnswerForm name() {
        return AnswerForm.GRID;
    }

    @Override
    public int measure(DataLine entry) {
        return GridRow.measure(entry, GridRow.cells(entry));
    }

    @Override
    public Reader open(Layout layout, List<DataLine> sample, Consumer<QueensAnswer> answers) {
        String all = sample.stream().map(GridRow::cells).collect(Collectors.joining());
        int commonest = all.isEmpty() ? '.' : Majority.commonest(all.chars().boxed());
        boolean starsAreEmpty =
                commonest == '*' && all.chars().anyMatch(symbol -> GridRow.SURE_QUEENS.indexOf(symbol) >= 0);
        String empty = GridRow.EMPTY
                + (starsAreEmpty || GridRow.EITHER.indexOf(commonest) >= 0 ? Character.toString(commonest) : "");
        boolean doubleSpaced = Majority.doubleSpaced(sample);
        return new Rows(
                layout,
                all.chars().distinct().mapToObj(Character::toString).collect(Collectors.joining()),
                empty,
                doubleSpaced,
                answers);
    }

    /** Gathers rows until they make a board, or something else comes. */
    private final class Rows implements Reader {
        private final Layout layout;
        private final String used;
        private final String empty;
        private final boolean doubleSpaced;
        private final Consumer<QueensAnswer> answers;
        private List<Square> queens = new ArrayList<>();
        private IntList lines = new IntList();
        private Optional<QueensAnswer> flawed = Optional.empty();

        private @Nullable DataLine asked;
        private String askedCells = "";

        Rows(Layout layout, String used, String empty, boolean doubleSpaced, Consumer<QueensAnswer> answers) {
            this.used = used;
            this.layout = layout;
            this.empty = empty;
            this.doubleSpaced = doubleSpaced;
            this.answers = answers;
        }

        @Override
        public boolean wants(DataLine entry) {
            String cells = cellsOf(entry);
            if (entry.label().isRemark() || GridRow.isRule(cells)) {
                boolean own =
                        cells.length() == layout.size() && cells.chars().allMatch(symbol -> used.indexOf(symbol) >= 0);
                return own && (layout.isMain(name()) || !entry.label().isRemark());
            }
            if (GridRow.measure(entry, cells) > 0 || (cells.length() == 1 && GridRow.SURE_QUEENS.contains(cells))) {
                return 2 * cells.length() > layout.size()
                        || (layout.isMain(name()) && cells.chars().anyMatch(symbol -> empty.indexOf(symbol) < 0));
            }
            return lines.size() > 0
                    && !entry.afterGap()
                    && entry.label().equals(Label.NONE)
                    && cells.length() == layout.size();
        }

        /** An entry is asked about and then taken, and its cells serve both. */
        private String cellsOf(DataLine entry) {
            if (!entry.equals(asked)) {
                asked = entry;
                askedCells = GridRow.cells(entry);
            }
            return askedCells;
        }

        @Override
        public void take(DataLine entry) {
            if (entry.afterGap() && !doubleSpaced) {
                finish();
            }
            String cells = cellsOf(entry);
            for (int col = 0; col < cells.length(); col++) {
                if (GridRow.SYMBOLS.indexOf(cells.charAt(col)) < 0) {
                    flaw(
                            entry,
                            Reason.of(
                                    "bad-symbol",
                                    "fault.bad-symbol",
                                    new Message.Quote(Character.toString(cells.codePointAt(col)))));
                } else if (empty.indexOf(cells.charAt(col)) < 0 && queens.size() <= layout.size()) {
                    queens.add(new Square(lines.size(), col));
                }
            }
            if (cells.length() != layout.size()) {
                flaw(entry, Reason.of("row-length", "fault.row-length", cells.length(), layout.size()));
            }
            lines.add(entry.line());
            if (lines.size() == layout.size()) {
                finish();
            }
        }

        private void flaw(DataLine entry, Reason flaw) {
            flawed = flawed.or(() -> Optional.of(QueensAnswer.flawed(name(), entry.line(), flaw)));
        }

        @Override
        public void finish() {
            IntList rowLines = lines;
            List<Square> found = queens;
            if (rowLines.size() > 0) {
                Optional<Reason> flaw = Optional.of(
                                Reason.of("row-count", "fault.row-count", rowLines.size(), layout.size()))
                        .filter(message -> rowLines.size() < layout.size());
                answers.accept(flawed.orElse(new QueensAnswer(
                        name(),
                        rowLines.get(0),
                        found,
                        queen -> rowLines.get(found.get(queen).row()),
                        flaw)));
                queens = new ArrayList<>();
                lines = new IntList();
                flawed = Optional.empty();
            }
        }

        @Override
        public Message details() {
            return Message.of("form.grid");
        }
    }
}
