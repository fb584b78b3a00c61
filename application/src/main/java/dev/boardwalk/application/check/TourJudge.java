package dev.boardwalk.application.check;

import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.check.AnswerForm;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.PairConvention;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.model.check.TourAnswer;
import dev.boardwalk.application.model.check.UnsureException;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourFault;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;

/**
 * Checks one file's knight's tours as they are read, and collects their faults.
 *
 * <p>A file need not state its board's size, so the size may be inferred from the path. Nor need it say whether the row
 * or the column comes first. Each possible order is checked, and the file is refused if a tour is right in one order
 * and wrong in another.
 */
final class TourJudge {
    /**
     * An inferred board with more squares than this for each step of the path points to a mistyped coordinate. Such a
     * board is cut down, to sides no longer than this same number.
     */
    private static final int MOST_SQUARES_PER_STEP = 1000;

    private final String file;
    private final CheckAnswers.TourRequest request;
    private final FaultCollector collector;
    private final RequestedTours requested;

    /** Present if the file must hold every tour. */
    private final Optional<AllToursJudge> allTours;
    /** The first squares of the tours. Two are enough to tell that they differ. */
    private final Set<Square> starts = new HashSet<>();
    /** How many squares the tours missed, of those whose fault is that they stop early. Two are enough here too. */
    private final Set<Long> missedCounts = new HashSet<>();

    private Optional<Reading> reading = Optional.empty();
    /** The previous answer, which the next one may repeat in another form. */
    private Optional<Interpretation> previous = Optional.empty();

    private boolean previousIsValid;
    private boolean latestInJson;

    /** The squares of an answer, when its coordinates are read by one convention and placed on one board. */
    private record Interpretation(TourAnswer.ReadablePath walk, PairConvention convention, Dimensions board)
            implements Iterable<Square> {
        @Override
        public Iterator<Square> iterator() {
            Iterator<Square> written = walk.path().iterator();
            return convention.equals(PairConvention.INDEX)
                    ? written
                    : new Iterator<>() {
                        @Override
                        public boolean hasNext() {
                            return written.hasNext();
                        }

                        @Override
                        public Square next() {
                            return convention.toSquare(written.next(), board);
                        }
                    };
        }
    }

    TourJudge(
            String file,
            CheckAnswers.TourRequest request,
            FaultCollector collector,
            RequestedTours requested,
            Optional<AllToursJudge> allTours) {
        this.requested = requested;
        this.allTours = allTours;
        this.collector = collector;
        this.file = file;
        this.request = request;
    }

    void judge(TourAnswer answer, boolean inJson) {
        latestInJson = inJson;
        if (answer instanceof TourAnswer.ReadablePath walk) {
            judge(walk);
        } else if (answer instanceof TourAnswer.Flawed flawed) {
            noteReading(
                    flawed.form(),
                    flawed.dimensions(),
                    Message.of("form." + flawed.form().name().toLowerCase(Locale.ROOT)));
            SquareNotation notation = notation(flawed.dimensions().orElse(Dimensions.square(1)), PairConvention.INDEX);
            collector.invalid(new Fault(OptionalInt.of(flawed.line()), flawed.flaw(), notation, flawed.squares()));
        }
    }

    private void judge(TourAnswer.ReadablePath walk) {
        List<Interpretation> interpretations = walk.conventions().stream()
                .map(convention -> new Interpretation(walk, convention, board(walk, convention)))
                .toList();
        List<Optional<Fault>> faults = interpretations.stream().map(this::fault).toList();
        if (faults.stream().map(Optional::isPresent).distinct().count() > 1) {
            throw new UnsureException(file, walk.path().lineOf(0), Message.of("file.which-order"));
        }
        // Many programs print the path and then the grid, which is one answer.
        if (previous.isPresent()
                && !showsSquaresLeftOver(previous.get(), interpretations.get(0))
                && interpretations.stream()
                        .anyMatch(interpretation -> repeatsInAnotherForm(previous.get(), interpretation))) {
            previous = Optional.empty();
            return;
        }
        Interpretation interpretation = interpretations.get(0);
        if (starts.size() < 2) {
            starts.add(interpretation.iterator().next());
        }
        previous = Optional.of(interpretation);
        previousIsValid = faults.get(0).isEmpty();
        noteReading(
                walk.form(),
                Optional.of(interpretation.board()),
                walk.details().orElse(interpretation.convention().details()));
        faults.get(0).ifPresentOrElse(collector::invalid, () -> countValid(interpretation));
    }

    private void countValid(Interpretation tour) {
        allTours.ifPresentOrElse(
                all -> all.add(
                        requested.on(tour.board()),
                        tour,
                        tour.walk().path().lineOf(0),
                        notation(tour.board(), tour.convention())),
                collector::valid);
    }

    /** The size that every tour must have, if there is one. */
    Optional<Dimensions> requiredSize() {
        return request.size().or(() -> allTours.flatMap(AllToursJudge::board));
    }

    /** A path may fill the board that is inferred from it, while its drawing shows that the real board is larger. */
    private boolean showsSquaresLeftOver(Interpretation first, Interpretation second) {
        return previousIsValid && second.board().area() > first.board().area();
    }

    /** Whether two answers in different forms are one path, even if one is drawn mirrored or on its side. */
    private static boolean repeatsInAnotherForm(Interpretation first, Interpretation second) {
        if (first.walk().form() == second.walk().form()
                || first.walk().path().length() != second.walk().path().length()) {
            return false;
        }
        int lastRow = first.board().rows() - 1;
        int lastCol = first.board().cols() - 1;
        // The three bits say whether to exchange rows and columns, to turn the rows over, and to turn the columns over.
        return IntStream.range(0, 8)
                .anyMatch(bits -> isImage(first, second, square -> {
                    Square turned = (bits & 1) == 0 ? square : square.transposed();
                    return new Square(
                            (bits & 2) == 0 ? turned.row() : lastRow - turned.row(),
                            (bits & 4) == 0 ? turned.col() : lastCol - turned.col());
                }));
    }

    private static boolean isImage(Interpretation first, Interpretation second, UnaryOperator<Square> change) {
        Iterator<Square> other = second.iterator();
        for (Square square : first) {
            if (!other.hasNext() || !change.apply(other.next()).equals(square)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Notes the form and size that the report gives for the file. They are those of the first answer that is intact
     * enough to show a size.
     */
    private void noteReading(AnswerForm form, Optional<Dimensions> board, Message details) {
        if (reading.flatMap(Reading::dimensions).isEmpty()) {
            boolean inJson = latestInJson && form != AnswerForm.JSON;
            reading = Optional.of(new Reading(
                    latestInJson ? AnswerForm.JSON : form,
                    board,
                    inJson ? Message.of("form.in-json", details) : details));
        }
    }

    /**
     * Returns the board on which to check an answer. It has the size that the file or the user states, or else the
     * smallest size that holds the path and the blocked squares.
     */
    private Dimensions board(TourAnswer.ReadablePath walk, PairConvention convention) {
        Optional<Dimensions> stated = walk.dimensions()
                .or(request::size)
                // A lone square after an earlier tour is a tour that was cut short, and not a tour of 1x1.
                .or(() -> reading.flatMap(Reading::dimensions)
                        .filter(earlier -> walk.path().length() == 1));
        if (stated.isPresent()) {
            return stated.get();
        }
        Dimensions board = convention.boardUpTo(walk.path().bottomRight());
        int longestReachableSide = 2 * walk.path().length() + 1;
        if (board.area() > (long) MOST_SQUARES_PER_STEP * walk.path().length()
                && board.longSide() > longestReachableSide) {
            board = new Dimensions(
                    Math.min(board.rows(), Math.min(longestReachableSide, MOST_SQUARES_PER_STEP)),
                    Math.min(board.cols(), Math.min(longestReachableSide, MOST_SQUARES_PER_STEP)));
        }
        for (String text : request.blocked()) {
            Square square = requested.square(text, board);
            board = new Dimensions(
                    Math.max(board.rows() - Math.min(0, square.row()), square.row() + 1),
                    Math.max(board.cols(), square.col() + 1));
        }
        return board;
    }

    private Optional<Fault> fault(Interpretation interpretation) {
        Dimensions board = interpretation.board();
        Limit.TOUR.checkInFile(file, board.area());
        SquareNotation notation = notation(board, interpretation.convention());
        if (!requiredSize().orElse(board).equals(board)) {
            Reason reason = Reason.of(
                    "wrong-size", "fault.wrong-size", board, requiredSize().get());
            return Optional.of(
                    new Fault(OptionalInt.of(interpretation.walk().path().lineOf(0)), reason, notation, List.of()));
        }
        TourProblem problem = requested.on(board);
        return TourFault.find(problem, interpretation).map(fault -> {
            if (fault instanceof TourFault.Missed missed && missedCounts.size() < 2) {
                missedCounts.add(missed.count());
            }
            TourFaultWords.Description described = TourFaultWords.describe(
                    fault,
                    interpretation.walk().firstStep(),
                    interpretation.walk().path().length());
            List<Square> path = FaultCollector.toDraw(
                    board,
                    () -> StreamSupport.stream(interpretation.spliterator(), false)
                            .limit(described.drawn())
                            .iterator());
            return new Fault(
                    OptionalInt.of(interpretation.walk().path().lineOf(described.step())),
                    described.reason(),
                    notation,
                    described.squares(),
                    path,
                    interpretation.walk().firstStep(),
                    problem.board().holes());
        });
    }

    private SquareNotation notation(Dimensions board, PairConvention convention) {
        return SquareNotation.forKnight(board, request.options().coords().or(() -> Optional.of(convention.coords())));
    }

    Optional<Reading> reading() {
        return reading;
    }

    /** The square on which all the file's tours start, if they share one. */
    Optional<Square> commonStart() {
        return starts.size() == 1 ? starts.stream().findFirst() : Optional.empty();
    }

    void findPatterns() {
        if (collector.everyFaultIs("missed") && missedCounts.size() == 1) {
            collector.pattern(Reason.of(
                    "stops-early",
                    "pattern.stops-early",
                    missedCounts.iterator().next()));
        }
    }
}
