package dev.boardwalk.application.check;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.BoardCompletion;
import dev.boardwalk.domain.search.Budget;
import java.util.Optional;
import java.util.OptionalInt;

/** Checks files of N-Queens answers: first each answer, and then what the file says about the solutions as a whole. */
final class QueensCheck implements FileCheck {
    /** Up to this N, counting takes a moment, so a stated total is checked even if nobody asked for that. */
    private static final int LARGEST_COUNTED_UNASKED = 13;

    private final CheckAnswers.QueensRequest request;
    private final OptionalInt givenSize;
    private final Limit sizeLimit;
    private final TrueTotals totals;

    QueensCheck(CheckAnswers.QueensRequest request, TrueTotals totals) {
        this.request = request;
        givenSize = request.board().map(board -> OptionalInt.of(board.size())).orElse(request.size());
        sizeLimit = request.all()
                ? Limit.CHECK_ALL
                : request.rules().totalRequired() ? Limit.CHECK_TOTAL : Limit.QUEENS_CHECK;
        givenSize.ifPresent(sizeLimit::check);
        this.totals = totals;
    }

    @Override
    public CheckedFile check(AnswerFile file, Budget budget) {
        FaultCollector collector = new FaultCollector(request.all());
        Optional<Reading> reading = Optional.empty();
        Optional<QueensJudge> judge = Optional.empty();
        int lastAnswerLine = 0;
        try (AnswerFile.QueensAnswers answers = file.openQueens(request.options(), givenSize, budget)) {
            sizeLimit.checkInFile(file.name(), answers.size());
            QueensJudge opened = judge(
                    file,
                    givenSize.orElse(answers.size()),
                    request.options().coords().or(answers::coords),
                    answers.orderIsGuessed(),
                    collector);
            judge = Optional.of(opened);
            reading = Optional.of(answers.reading());
            AnswerSequence<QueensAnswer> sequence =
                    new AnswerSequence<>(request.rules(), QueensAnswer::line, opened::judge);
            answers.forEach(sequence::add);
            sequence.finish(file.remarks());
            lastAnswerLine = sequence.lastLine();
        } catch (NoAnswerException e) {
            StatementJudge.requireText(e, file);
        }
        StatementJudge statements = new StatementJudge(file, request.rules(), collector, lastAnswerLine);
        statements.requireConfidence(request.all());
        if (collector.answers() == 0) {
            statements.requireSize(givenSize.isPresent() || (request.rules().lastOnly() && judge.isPresent()));
        }
        QueensJudge whole = judge.orElseGet(
                () -> judge(file, givenSize.orElseThrow(), request.options().coords(), false, collector));
        QueensProblem problem = whole.problem();
        statements.judge(
                whole.notation(),
                () -> hasSolution(problem, budget),
                problem.size() <= LARGEST_COUNTED_UNASKED,
                stated -> totals.ofQueens(problem, request.distinct()),
                stated -> problem.isEmpty() && stated.equals(totals.ofQueens(problem, !request.distinct())));
        if (request.all()) {
            whole.findMissing(totals.ofQueens(problem, request.distinct()).longValueExact(), budget);
        }
        whole.findPatterns();
        return collector.report(file.name(), statements.readingOr(reading, problem.dimensions()), file.remarks());
    }

    private QueensJudge judge(
            AnswerFile file, int size, Optional<Coords> coords, boolean orderIsGuessed, FaultCollector collector) {
        return new QueensJudge(
                file.name(),
                request.board().orElseGet(() -> QueensProblem.empty(size)),
                request,
                coords,
                orderIsGuessed,
                collector);
    }

    private static boolean hasSolution(QueensProblem problem, Budget budget) {
        return StatementJudge.isFound(BoardCompletion.any(problem, budget));
    }
}
