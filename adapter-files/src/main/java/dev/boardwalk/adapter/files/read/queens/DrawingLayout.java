package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Each answer is a drawing of the board, in N rows.
 *
 * @param isDoubleSpaced whether most rows have a blank line before them, so that such a gap ends no board
 */
record DrawingLayout(DrawnRows rows, boolean isDoubleSpaced) implements Layout<QueensAnswer> {
    private static final int MOST_KNOWN_ROWS = 1000;

    static DrawingLayout of(DrawnRows rows, List<AnswerLine> sample) {
        List<AnswerLine> drawn = sample.stream()
                .limit(200)
                .filter(line -> line.text().length() < 5000 && rows.in(line).size() == 1)
                .toList();
        return new DrawingLayout(
                rows, 2 * drawn.stream().filter(AnswerLine::afterGap).count() > drawn.size());
    }

    @Override
    public Reading reading() {
        return new Reading(AnswerForm.GRID, Optional.of(Dimensions.square(rows.size())), Message.of("form.grid"));
    }

    @Override
    public Optional<Message> objection() {
        return rows.rival()
                .map(rival ->
                        Message.of("file.which-queen", new Message.Quote(rows.queen()), new Message.Quote(rival)));
    }

    @Override
    public Reader open(Findings<QueensAnswer> findings) {
        return new DrawingReader(findings);
    }

    private record PlacedRow(DrawnRows.Row row, AnswerLine line) {}

    private final class DrawingReader implements Reader {
        private final Findings<QueensAnswer> findings;
        private final List<PlacedRow> board = new ArrayList<>();

        /** Rows of one symbol that stand before the board. They are its first rows, or a border. */
        private final List<PlacedRow> uniform = new ArrayList<>();

        /** Right boards have only N different rows, so remembering them halves the time for a long file. */
        private final Map<String, List<DrawnRows.Row>> knownRows = new HashMap<>();

        private boolean hasBorders;
        private int boards;
        private Optional<AnswerLine> lonelyBorder = Optional.empty();

        DrawingReader(Findings<QueensAnswer> findings) {
            this.findings = findings;
        }

        @Override
        public Optional<Runnable> claim(AnswerLine line) {
            List<DrawnRows.Row> found = rowsIn(line);
            boolean isStray = found.size() == 1
                    && found.get(0).length() != rows.size()
                    && found.get(0).queens().isEmpty()
                    && board.isEmpty();
            return found.isEmpty() || isStray ? Optional.empty() : Optional.of(() -> read(line, found));
        }

        private List<DrawnRows.Row> rowsIn(AnswerLine line) {
            if (rows.size() > MOST_KNOWN_ROWS || line.text().length() > 10 * rows.size()) {
                return rows.in(line);
            }
            if (knownRows.size() > MOST_KNOWN_ROWS) {
                knownRows.clear();
            }
            return knownRows.computeIfAbsent(
                    line.indent() == 0 ? line.text() : " ".repeat(line.indent()) + line.text(), text -> rows.in(line));
        }

        private void read(AnswerLine line, List<DrawnRows.Row> found) {
            if (line.afterGap() && !isDoubleSpaced) {
                interrupt();
            }
            // Boards that stand side by side would be read across.
            if (found.size() > 1
                    && found.size() < rows.size()
                    && !line.context().inJson()) {
                findings.doubt(line);
            }
            for (DrawnRows.Row row : found) {
                (board.isEmpty() && row.isUniform() ? uniform : board).add(new PlacedRow(row, line));
                if (board.size() == rows.size() || uniform.size() == rows.size()) {
                    emit();
                }
            }
            if (found.size() >= rows.size()) {
                interrupt();
            }
        }

        @Override
        public void finish() {
            interrupt();
            lonelyBorder.ifPresent(findings::doubt);
        }

        @Override
        public void interrupt() {
            lonelyBorder = lonelyBorder.filter(any -> uniform.isEmpty());
            if (!board.isEmpty()) {
                emit();
            } else if (!uniform.isEmpty()
                    && !hasBorders
                    && (uniform.size() > 1 || uniform.get(0).line().tokens().count() == rows.size())
                    && uniform.get(0).row().queens().isEmpty()) {
                findings.doubt(uniform.get(0).line());
            }
            uniform.clear();
        }

        private void emit() {
            if (board.size() < rows.size()) {
                board.addAll(0, uniform);
            } else {
                hasBorders |= !uniform.isEmpty();
                // A border above the first board alone, with none below, may be a row too many.
                lonelyBorder = boards++ == 0
                                && uniform.size() == 1
                                && uniform.get(0).row().queens().isEmpty()
                        ? Optional.of(uniform.get(0).line())
                        : lonelyBorder.filter(any -> uniform.isEmpty());
            }
            List<PlacedRow> drawn = List.copyOf(board);
            board.clear();
            uniform.clear();
            List<Square> queens = new ArrayList<>();
            for (int row = 0; row < drawn.size(); row++) {
                for (int col : drawn.get(row).row().queens()) {
                    queens.add(new Square(row, col));
                }
            }
            int first = drawn.get(0).line().number();
            QueensAnswer answer = drawn.stream()
                    .flatMap(placed -> flawOf(placed).stream())
                    .findFirst()
                    .or(() -> drawn.size() == rows.size()
                            ? Optional.empty()
                            : Optional.of(QueensAnswer.flawed(
                                    AnswerForm.GRID,
                                    first,
                                    Reason.of("row-count", "fault.row-count", drawn.size(), rows.size()))))
                    .orElseGet(() -> new QueensAnswer(
                            AnswerForm.GRID,
                            first,
                            queens,
                            queen -> drawn.get(queens.get(queen).row()).line().number(),
                            Optional.empty()));
            boolean isPlain = drawn.size() >= Math.max(3, rows.size() - 1)
                    && queens.size() <= 2 * rows.size()
                    && !rows.queen().isEmpty()
                    && (!queens.isEmpty() || rows.queen().matches("[1q]"));
            findings.answer(answer, isPlain);
        }

        private Optional<QueensAnswer> flawOf(PlacedRow placed) {
            DrawnRows.Row row = placed.row();
            return row.badSymbol()
                    .map(symbol -> Reason.of("bad-symbol", "fault.bad-symbol", new Message.Quote(symbol)))
                    .or(() -> row.length() == rows.size()
                            ? Optional.empty()
                            : Optional.of(Reason.of("row-length", "fault.row-length", row.length(), rows.size())))
                    .map(flaw ->
                            QueensAnswer.flawed(AnswerForm.GRID, placed.line().number(), flaw));
        }
    }
}
