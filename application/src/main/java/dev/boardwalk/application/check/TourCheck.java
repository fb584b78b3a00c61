package dev.boardwalk.application.check;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Note;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.WrittenPath;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.port.out.AnswerFile;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourExistence;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.knight.search.TourSearch;
import dev.boardwalk.domain.search.Budget;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;

/** Checks files of knight's tours: first each tour, and then what the file says about the tours as a whole. */
final class TourCheck implements FileCheck {
    /** Up to this many squares, counting takes a moment, so a stated total is checked even if nobody asked for that. */
    private static final int LARGEST_COUNTED_UNASKED = 30;

    private final CheckAnswers.TourRequest request;
    private final TrueTotals totals;

    TourCheck(CheckAnswers.TourRequest request, TrueTotals totals) {
        this.request = request;
        request.size().ifPresent(board -> Limit.TOUR.check(board.area()));

        this.totals = totals;
    }

    @Override
    public CheckedFile check(AnswerFile file, Budget budget) {
        FaultCollector collector = new FaultCollector(request.all());
        RequestedTours requested = new RequestedTours(file.name(), request);
        Optional<AllToursJudge> allTours =
                request.all() ? Optional.of(new AllToursJudge(file.name(), totals, collector)) : Optional.empty();
        TourJudge judge = new TourJudge(file.name(), request, collector, requested, allTours);
        AnswerSequence<ReadTour> sequence = new AnswerSequence<>(
                request.rules(), ReadTour::line, tour -> judge.judge(tour.answer(), tour.inJson()));
        file.readTours(
                request.options(), request.size(), request.blocked().size(), budget, new AnswerFile.TourListener() {
                    private boolean shapeNoted;

                    @Override
                    public Optional<Board> shapeOf(Dimensions grid) {
                        return requested.shapeOf(grid);
                    }

                    @Override
                    public void drawnWithHoles(Dimensions board, WrittenPath path) {
                        if (!shapeNoted && requested.isTourOfItsOwnShape(board, path)) {
                            shapeNoted = true;
                            collector.note(new Note(
                                    OptionalInt.of(path.lineOf(0)), Reason.of("tour-of-shape", "note.tour-of-shape")));
                        }
                    }

                    @Override
                    public void accept(TourAnswer answer, boolean inJson) {
                        sequence.add(new ReadTour(answer, inJson));
                    }
                });
        sequence.finish(file.remarks());

        StatementJudge statements = new StatementJudge(file, request.rules(), collector, sequence.lastLine());
        statements.requireConfidence(request.all());
        if (collector.answers() == 0) {
            statements.requireSize(request.size().isPresent());
        }
        // A file whose every tour is too damaged to show a size has no board to hold its statements against.
        Optional<Dimensions> board =
                judge.requiredSize().or(() -> judge.reading().flatMap(Reading::dimensions));
        // The size that a damaged tour shows may be too small for the blocked squares. That is the file's fault, not
        // the user's.
        boolean sizeIsDoubtful = judge.requiredSize().isEmpty()
                && collector.hasInvalid()
                && !request.blocked().isEmpty();
        if (board.isPresent() && !sizeIsDoubtful) {
            TourProblem problem = requested.on(board.get());
            SquareNotation notation =
                    SquareNotation.forKnight(board.get(), request.options().coords());
            if (collector.answers() == 0) {
                // A mistyped start is refused here, or else it would make "no solution" right.
                request.start().ifPresent(notation::parse);
            }
            statements.judge(
                    notation,
                    () -> hasTour(problem, budget),
                    board.get().area() <= LARGEST_COUNTED_UNASKED
                            && !problem.board().hasHoles(),
                    stated -> trueTotal(problem, judge.commonStart(), stated),
                    stated -> false);
            if (collector.answers() > 0) {
                allTours.ifPresent(
                        all -> all.finish(problem, judge.commonStart().isPresent(), notation, budget));
            }
        }
        judge.findPatterns();
        return collector.report(
                file.name(), statements.readingOr(judge.reading(), board.orElse(Dimensions.square(1))), file.remarks());
    }

    /**
     * If no start was asked for and the file's tours share one, its total may be that of the start or that of the whole
     * board. A program that shows one tour and counts them all is as right as one that counts from its corner.
     */
    private BigInteger trueTotal(TourProblem problem, Optional<Square> commonStart, BigInteger stated) {
        if (problem.start().isPresent() || commonStart.isEmpty()) {
            return totals.ofTours(problem);
        }
        BigInteger fromTheStart = totals.ofTours(problem.from(commonStart.get()));
        return stated.equals(fromTheStart) || !stated.equals(totals.ofTours(problem)) ? fromTheStart : stated;
    }

    private static boolean hasTour(TourProblem problem, Budget budget) {
        if (problem.needsNoSearch()) {
            return TourExistence.obstacle(problem).isEmpty();
        }
        Limit.TOUR_SEARCH.check(problem.dimensions().area());
        return problem.squaresToVisit() > 0
                && StatementJudge.isFound(TourSearch.find(problem, new SplittableRandom(0), budget));
    }

    private record ReadTour(TourAnswer answer, boolean inJson) {
        int line() {
            return answer instanceof TourAnswer.ReadablePath tour
                    ? tour.path().lineOf(0)
                    : ((TourAnswer.Flawed) answer).line();
        }
    }
}
