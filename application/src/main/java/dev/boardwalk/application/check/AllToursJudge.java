package dev.boardwalk.application.check;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.Note;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;

/** Holds a file's valid tours against all the tours of their board, and reports the repeated and the missing ones. */
final class AllToursJudge {
    /** Every tour of the file is kept in memory. */
    private static final int MOST_TOURS = 1_000_000;

    private final String file;
    private final TrueTotals totals;
    private final FaultCollector collector;
    private Optional<TourInventory> inventory = Optional.empty();

    AllToursJudge(String file, TrueTotals totals, FaultCollector collector) {
        this.file = file;
        this.totals = totals;
        this.collector = collector;
    }

    /** The board of the first valid tour, which all the others must share. */
    Optional<Dimensions> board() {
        return inventory.map(TourInventory::dimensions);
    }

    /** Counts a tour without a fault as valid or as a duplicate. */
    void add(TourProblem problem, Iterable<Square> tour, int line, SquareNotation notation) {
        inventoryOf(problem)
                .add(tour, line)
                .ifPresentOrElse(
                        earlier -> collector.duplicate(() -> new Fault(
                                OptionalInt.of(line),
                                Reason.of("duplicate", "fault.tour.duplicate", earlier.toString()),
                                notation,
                                List.of())),
                        collector::valid);
    }

    /** Reports the missing tours. {@code shareOneStart} says whether all the file's tours start on one square. */
    void finish(TourProblem problem, boolean shareOneStart, SquareNotation notation, Budget budget) {
        TourInventory tours = inventoryOf(problem);
        collector.missing(
                tours.missingCount(),
                tours.firstMissing(FaultCollector.KEPT_WHEN_CHECKING_ALL, budget).stream()
                        .map(tour -> missing(tour, notation))
                        .toList());
        if (tours.missingCount() > 0 && problem.start().isEmpty() && !problem.closed() && shareOneStart) {
            collector.note(new Note(OptionalInt.empty(), Reason.of("one-start", "note.one-start")));
        }
    }

    private TourInventory inventoryOf(TourProblem problem) {
        if (inventory.isEmpty()) {
            Limit.TOUR_LIST.checkInFile(file, problem.dimensions().area());
            BigInteger total = totals.ofTours(problem.closed() ? problem.fromAnywhere() : problem);
            if (total.compareTo(BigInteger.valueOf(MOST_TOURS)) > 0) {
                throw BadInputException.inFile(file, Message.of("limit.tours-checked", total, MOST_TOURS));
            }
            inventory = Optional.of(new TourInventory(problem, total.longValue()));
        }
        return inventory.get();
    }

    private static Fault missing(Tour tour, SquareNotation notation) {
        List<Square> squares = StreamSupport.stream(tour.spliterator(), false).toList();
        String names = squares.stream().map(notation::name).collect(Collectors.joining(" "));
        return new Fault(OptionalInt.empty(), Reason.of("missing", "fault.tour.missing", names), notation, squares);
    }
}
