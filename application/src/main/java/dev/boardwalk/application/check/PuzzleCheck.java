package dev.boardwalk.application.check;

import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.UnsureException;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.ClashWords;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks files of answers to one puzzle, such as a region board, by that puzzle's own rules. */
final class PuzzleCheck implements FileCheck {
    /** Nearly every puzzle has one solution. The limit keeps the check of any other quick. */
    private static final int SOLUTIONS_COMPARED = 20;

    private final CheckAnswers.PuzzleRequest request;
    private final PuzzleBoard board;
    private @Nullable List<List<Square>> solutions;

    PuzzleCheck(CheckAnswers.PuzzleRequest request) {
        this.request = request;
        board = request.board();
    }

    @Override
    public CheckedFile check(AnswerFile file, Budget budget) {
        FaultCollector collector = new FaultCollector(/* claimsAll= */ false);
        Optional<Reading> reading = Optional.empty();
        int lastAnswerLine = 0;
        try (AnswerFile.QueensAnswers answers =
                file.openQueens(request.options().forPuzzle(board), OptionalInt.of(board.size()), budget)) {
            reading = Optional.of(answers.reading());
            SquareNotation notation = SquareNotation.forQueens(
                    board.size(), request.options().coords().or(answers::coords));
            AnswerSequence<QueensAnswer> sequence =
                    new AnswerSequence<>(request.rules(), QueensAnswer::line, answer -> {
                        requireOneReading(file, answer, answers.orderIsGuessed());
                        requireLettersAreColumns(file, answer, budget);
                        faultOf(answer, notation).ifPresentOrElse(collector::invalid, collector::valid);
                    });
            answers.forEach(sequence::add);
            sequence.finish(file.remarks());
            lastAnswerLine = sequence.lastLine();
        } catch (NoAnswerException e) {
            StatementJudge.requireText(e, file);
        }
        StatementJudge statements = new StatementJudge(file, request.rules(), collector, lastAnswerLine);
        statements.requireConfidence(/* claimsAll= */ false);
        if (collector.answers() == 0) {
            statements.requireSize(/* sizeIsKnown= */ true);
        }
        Position start = Position.start(board);
        statements.judge(
                SquareNotation.forQueens(board.size(), request.options().coords()),
                () -> !SolutionSearch.upTo(1, start, budget)
                        .orElseThrow(OutOfTimeException::new)
                        .isEmpty(),
                /* quickToCount= */ false,
                stated -> SolutionSearch.count(start, budget).orElseThrow(OutOfTimeException::new),
                stated -> false);
        return collector.report(file.name(), statements.readingOr(reading, board.dimensions()), file.remarks());
    }

    /** A list may give each column's row, and a pair may begin with its column. An answer that is right only that way gets no verdict. */
    private void requireOneReading(AnswerFile file, QueensAnswer answer, boolean orderIsGuessed) {
        boolean isOpen = orderIsGuessed || answer.form() == AnswerForm.COLUMNS || answer.form() == AnswerForm.PACKED;
        if (isOpen && !board.isSolvedBy(answer.queens()) && board.isSolvedByAnImageOf(answer.queens())) {
            throw new UnsureException(file.name(), answer.line(), Message.of("unsure.mirrored"));
        }
    }

    /** "C: 6" is read as the square c6, but it may mean row or column 6 of region C. An answer that is right only that way gets no verdict. */
    private void requireLettersAreColumns(AnswerFile file, QueensAnswer answer, Budget budget) {
        if (answer.form() != AnswerForm.SQUARES || board.regions().isEmpty() || board.isSolvedBy(answer.queens())) {
            return;
        }
        Set<Square> written = Set.copyOf(answer.queens());
        for (List<Square> solution : solutions(budget)) {
            if (written.equals(namedByRegion(solution, Square::row))
                    || written.equals(namedByRegion(solution, Square::col))) {
                throw new UnsureException(file.name(), answer.line(), Message.of("unsure.by-region"));
            }
        }
    }

    /** The search runs once at most, however many answers are wrong. */
    private synchronized List<List<Square>> solutions(Budget budget) {
        if (solutions == null) {
            solutions = SolutionSearch.upTo(SOLUTIONS_COMPARED, Position.start(board), budget)
                    .orElseThrow(OutOfTimeException::new);
        }
        return solutions;
    }

    /** The squares whose chess names are each queen's region letter and the number of her row or column. */
    private Set<Square> namedByRegion(List<Square> queens, ToIntFunction<Square> line) {
        return queens.stream()
                .map(queen -> new Square(board.size() - 1 - line.applyAsInt(queen), board.regionOf(queen)))
                .collect(Collectors.toSet());
    }

    private Optional<Fault> faultOf(QueensAnswer answer, SquareNotation notation) {
        List<Square> queens = answer.queens();
        BiFunction<Reason, List<Square>, Optional<Fault>> fault =
                (reason, squares) -> Optional.of(new Fault(OptionalInt.of(answer.line()), reason, notation, squares));
        if (answer.flaw().isPresent()) {
            return fault.apply(answer.flaw().get(), List.of());
        }
        if (queens.size() != board.piecesNeeded()) {
            return fault.apply(
                    Reason.of("queen-count", "fault.queen-count", queens.size(), board.piecesNeeded()), List.of());
        }
        for (int index = 0; index < queens.size(); index++) {
            Square queen = queens.get(index);
            if (!board.dimensions().contains(queen)) {
                return fault.apply(
                        Reason.of("off-board", "fault.off-board", index + 1, board.dimensions()), List.of(queen));
            }
            if (queens.indexOf(queen) < index) {
                return fault.apply(Reason.of("same-square", "fault.same-square", queen), List.of(queen));
            }
            if (board.blocked().contains(queen)) {
                return fault.apply(Reason.of("blocked", "fault.queen-blocked", queen), List.of(queen));
            }
        }
        return board.given().stream()
                .filter(given -> !queens.contains(given))
                .findFirst()
                .flatMap(given -> fault.apply(Reason.of("given-missing", "fault.given-missing", given), List.of(given)))
                .or(() -> board.clashes(queens).stream()
                        .findFirst()
                        .map(clash -> new Fault(
                                OptionalInt.of(answer.lines().applyAsInt(queens.indexOf(clash.victim()))),
                                new Reason("attack", ClashWords.brokenRule(board, clash)),
                                notation,
                                List.of(clash.attacker(), clash.victim()),
                                queens,
                                1)));
    }
}
