package dev.boardwalk.adapter.files.read.queens;

import dev.boardwalk.adapter.files.read.layout.Layout;
import dev.boardwalk.adapter.files.read.layout.Readings;
import dev.boardwalk.adapter.files.read.text.AnswerLine;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.UserInput;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * The ways in which programs write solutions of a puzzle with rules of its own. They are those of N-Queens, and on a
 * board with regions also a {@link LetteredLayout}.
 */
record PuzzleReadings(PuzzleBoard puzzle, QueensReadings ofQueens) implements Readings<QueensAnswer> {
    @Override
    public List<Layout<QueensAnswer>> propose(List<AnswerLine> lines) {
        List<Layout<QueensAnswer>> layouts = new ArrayList<>();
        if (!puzzle.regions().isEmpty()) {
            layouts.addAll(LetteredLayout.propose(
                    lines, puzzle, ofQueens.options().queenSymbol().map(UserInput::normalize)));
        }
        layouts.addAll(ofQueens.propose(lines));
        return layouts;
    }

    /** Many programs print the puzzle before its solution. That copy has no queens, and is not a wrong answer. */
    @Override
    public int quotedLines(IntFunction<Optional<AnswerLine>> ahead) {
        LetteredBoard copy = new LetteredBoard(puzzle, square -> false);
        int count = 0;
        while (!copy.isWhole()) {
            Optional<AnswerLine> line = ahead.apply(count++);
            Optional<List<String>> squares = line.flatMap(next -> LetteredBoard.squaresIn(next, puzzle.size()));
            if (squares.filter(row -> !puzzle.regions().isEmpty() && copy.fits(row))
                    .isPresent()) {
                copy.add(squares.get());
            } else if (count == 1
                    || count > 2 * puzzle.size()
                    || line.filter(AnswerLine::isRule).isEmpty()) {
                return 0;
            }
        }
        return count;
    }

    @Override
    public Quality qualityOf(QueensAnswer answer, Optional<Dimensions> size) {
        if (answer.flaw().isPresent()) {
            return Quality.DAMAGED;
        }
        List<Square> queens = answer.queens();
        if (answer.form() == AnswerForm.GRID ? puzzle.isSolvedBy(queens) : puzzle.isSolvedByAnImageOf(queens)) {
            return Quality.RIGHT;
        }
        return queens.stream().filter(queen -> queen.col() >= 0).count() < puzzle.piecesNeeded()
                ? Quality.BARELY_BEGUN
                : Quality.WRONG;
    }

    /** A row of labels that no layout reads may be an answer to another puzzle. */
    @Override
    public Likeness likenessOf(AnswerLine line, Optional<Reading> reading) {
        boolean isARow = LetteredBoard.squaresIn(line, puzzle.size())
                        .filter(squares -> Set.copyOf(squares).size() < squares.size())
                        .isPresent()
                && !line.isRule();
        return isARow ? Likeness.ROW : ofQueens.likenessOf(line, reading);
    }

    @Override
    public int lengthOf(QueensAnswer answer) {
        return ofQueens.lengthOf(answer);
    }

    @Override
    public Optional<Dimensions> givenSize() {
        return Optional.of(puzzle.dimensions());
    }

    @Override
    public QueensAnswer flawed(AnswerForm form, AnswerLine line, Reason flaw) {
        return ofQueens.flawed(form, line, flaw);
    }

    @Override
    public boolean allowsSeveralSizes() {
        return false;
    }
}
