package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Frequencies;
import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Each answer is the puzzle's own board, with a symbol on each queen's square, as in {@code A#BB} or {@code A [A] B B}.
 *
 * @param queen the symbol, which stands in place of a square's label or beside it
 */
record LetteredLayout(PuzzleBoard puzzle, String queen) implements Layout<QueensAnswer> {
    private static final int MOST_SYMBOLS = 40;
    private static final int FEWEST_ROWS_IN_DOUBT = 3;

    /** Any symbol on a board may be the queen's. With a wrong one, the other squares do not fit the puzzle. */
    static List<LetteredLayout> propose(List<AnswerLine> lines, PuzzleBoard puzzle, Optional<String> namedQueen) {
        Stream<String> symbols = lines.stream()
                .flatMap(line -> LetteredBoard.squaresIn(line, puzzle.size()).stream())
                .flatMap(List::stream)
                .flatMapToInt(String::codePoints)
                .mapToObj(Character::toString);
        return namedQueen.map(List::of).orElseGet(() -> Frequencies.of(symbols).commonest(MOST_SYMBOLS)).stream()
                .map(queen -> new LetteredLayout(puzzle, queen))
                .toList();
    }

    @Override
    public Reading reading() {
        return new Reading(AnswerForm.GRID, Optional.of(puzzle.dimensions()), Message.of("form.grid"));
    }

    private LetteredBoard emptyBoard() {
        return new LetteredBoard(puzzle, square -> square.contains(queen));
    }

    @Override
    public Reader open(Findings<QueensAnswer> findings) {
        return new Reader() {
            private final List<AnswerLine> lines = new ArrayList<>();
            private LetteredBoard board = emptyBoard();

            @Override
            public Optional<Runnable> claim(AnswerLine line) {
                return LetteredBoard.squaresIn(line, puzzle.size())
                        .filter(squares -> board.fits(squares) || emptyBoard().fits(squares))
                        .map(squares -> () -> read(line, squares));
            }

            private void read(AnswerLine line, List<String> squares) {
                if (!board.fits(squares)) {
                    interrupt();
                }
                board.add(squares);
                lines.add(line);
                if (board.isWhole()) {
                    List<Square> marked = board.queens();
                    // Some programs blank out every square but those of the queens, which keep their letters.
                    List<Square> queens =
                            2L * marked.size() > puzzle.dimensions().area()
                                    ? puzzle.dimensions()
                                            .squares()
                                            .filter(square -> !marked.contains(square)
                                                    && !puzzle.blocked().contains(square))
                                            .toList()
                                    : marked;
                    List<Integer> numbers =
                            lines.stream().map(AnswerLine::number).toList();
                    findings.answer(
                            new QueensAnswer(
                                    AnswerForm.GRID,
                                    numbers.get(0),
                                    queens,
                                    index -> numbers.get(queens.get(index).row()),
                                    Optional.empty()),
                            !queens.isEmpty());
                    lines.clear();
                    interrupt();
                }
            }

            /** A board that stops fitting may be cut off, or be that of another puzzle. A single line may fit by chance. */
            @Override
            public void interrupt() {
                if (lines.size() >= FEWEST_ROWS_IN_DOUBT
                        || (!lines.isEmpty() && !board.queens().isEmpty())) {
                    findings.doubt(lines.get(0));
                }
                lines.clear();
                board = emptyBoard();
            }

            @Override
            public void finish() {
                interrupt();
            }
        };
    }
}
