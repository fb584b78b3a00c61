package dev.boardwalk.application.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Deadline;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.MarkingRules;
import dev.boardwalk.application.model.check.NoAnswerException;
import dev.boardwalk.application.model.check.ReadOptions;
import dev.boardwalk.application.port.in.CheckAnswers;
import dev.boardwalk.application.testing.RealCounter;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TourCheckTest {
    private static final Dimensions THREE_BY_FOUR = new Dimensions(3, 4);
    /** 3x4 has 16 tours, and 2 of them start in this corner. */
    private static final List<Square> TOUR = FakeAnswerFile.squares("00 12 20 01 13 21 02 10 22 03 11 23");

    private static final List<Square> OTHER = FakeAnswerFile.squares("00 12 20 01 13 21 02 23 11 03 22 10");
    private static final List<Square> MIRRORED = TOUR.stream()
            .map(square -> new Square(square.row(), 3 - square.col()))
            .toList();
    private static final List<Square> TRANSPOSED =
            TOUR.stream().map(Square::transposed).toList();
    private static final MarkingRules TOTAL = new MarkingRules(false, true);

    private Optional<Dimensions> size = Optional.of(THREE_BY_FOUR);
    private Optional<String> start = Optional.empty();
    private boolean closed;
    private boolean all;
    private List<String> blocked = List.of();
    private MarkingRules rules = MarkingRules.EVERY_ANSWER;

    @Test
    void workingIsWrongUnlessOnlyTheLastAnswerCounts() {
        assertThat(verdict(file().path(TOUR.subList(0, 5)).path(TOUR))).isEqualTo("1 missed (only-last-right)");
        rules = new MarkingRules(true, false);
        assertThat(verdict(file().path(TOUR.subList(0, 5)).path(TOUR))).isEqualTo("1");
        assertThat(verdict(file().path(TOUR).damaged())).isEqualTo("0 bad-json");
        assertThat(verdict(file().path(TOUR).saysNone())).isEqualTo("0 has-solution");
        size = Optional.of(Dimensions.square(4));
        assertThat(verdict(file().path(TOUR).saysNone())).isEqualTo("0");
    }

    @Test
    void aPathAndItsDrawingAreOneTourHoweverItIsTurned() {
        List<Square> upsideDown = TOUR.stream()
                .map(square -> new Square(2 - square.row(), square.col()))
                .toList();
        for (List<Square> drawn : List.of(TOUR, MIRRORED, upsideDown)) {
            assertThat(verdict(file().path(TOUR).grid(THREE_BY_FOUR, drawn))).isEqualTo("1");
        }

        assertThat(verdict(file().path(TOUR).grid(THREE_BY_FOUR, OTHER))).isEqualTo("2");
        assertThat(verdict(file().path(TOUR).grid(THREE_BY_FOUR, TOUR.subList(0, 11))))
                .isEqualTo("1 missed");
        assertThat(verdict(file().path(TOUR).path(MIRRORED))).isEqualTo("2");
    }

    @Test
    void allToursMustBeThereOnceEach() {
        all = true;
        start = Optional.of("0,0");

        assertThat(verdict(file().path(TOUR).path(OTHER))).isEqualTo("2");
        assertThat(verdict(file().path(TOUR))).isEqualTo("1 missing");
        assertThat(verdict(file().path(TOUR).path(TOUR).path(OTHER))).isEqualTo("2 duplicate");
        start = Optional.empty();
        size = Optional.empty();
        assertThat(check(file().path(TOUR).path(MIRRORED)).missing()).hasValue(14);
    }

    @Test
    void aLoneSquareAfterATourIsATourThatWasCutShort() {
        size = Optional.empty();
        assertThat(verdict(file().path(TOUR).path(TOUR.subList(0, 1)))).isEqualTo("1 missed");
    }

    @Test
    void aMistypedSquareDoesNotMakeTheBoardHuge() {
        size = Optional.empty();
        CheckedFile report =
                check(file().path(List.of(new Square(0, 0), new Square(1, 2), new Square(900_000, 900_000))));
        assertThat(report.reading().dimensions().orElseThrow().longSide()).isLessThanOrEqualTo(1000);
        assertThat(report.allFaults()).isEqualTo(1);
    }

    @Test
    void noSolutionIsJudgedByTheStartAndTheClosing() {
        assertThat(verdict(file().saysNone())).isEqualTo("0 has-solution");
        start = Optional.of("1,1");
        assertThat(verdict(file().saysNone())).isEqualTo("0");
        start = Optional.empty();
        closed = true;
        assertThat(verdict(file().saysNone())).isEqualTo("0");
    }

    @Test
    void noSolutionIsJudgedByTheBlockedSquares() {
        size = Optional.of(Dimensions.square(3));
        blocked = List.of("1,1");
        assertThat(verdict(file().saysNone())).isEqualTo("0 has-solution");
        blocked = List.of("0,0");
        assertThat(verdict(file().saysNone())).isEqualTo("0");
    }

    @Test
    void noSolutionNeedsASizeAndAStartOnTheBoard() {
        start = Optional.of("1,9");
        assertThatThrownBy(() -> check(file().saysNone())).isInstanceOf(BadInputException.class);
        size = Optional.empty();
        assertThatThrownBy(() -> check(file().saysNone())).hasMessageContaining("file.statement-needs-size");
    }

    @Test
    void aTotalThatIsAskedForMustBeStatedAndRight() {
        assertThatThrownBy(() -> check(file().total(16))).isInstanceOf(NoAnswerException.class);
        rules = TOTAL;
        assertThat(verdict(file().total(16))).isEqualTo("0");
        assertThat(verdict(file().total(2))).isEqualTo("0 wrong-total");
        assertThat(verdict(file().path(TOUR))).isEqualTo("1 no-total");
        assertThat(verdict(file().path(TOUR).path(MIRRORED).total(16))).isEqualTo("2");
        assertThat(verdict(file().path(TOUR).path(MIRRORED).total(2))).isEqualTo("2 wrong-total");
    }

    @Test
    void toursFromOneSquareMayGiveItsTotalOrTheBoardsUnlessAStartIsAskedFor() {
        rules = TOTAL;
        assertThat(verdict(file().path(TOUR).total(2))).isEqualTo("1");
        assertThat(verdict(file().path(TOUR).total(16))).isEqualTo("1");
        assertThat(verdict(file().path(TOUR).total(1))).isEqualTo("1 wrong-total");
        start = Optional.of("0,0");
        assertThat(verdict(file().path(TOUR).total(2))).isEqualTo("1");
        assertThat(verdict(file().path(TOUR).total(16))).isEqualTo("1 wrong-total");
    }

    @Test
    void closedToursFromAStartCountInBothDirections() {
        rules = TOTAL;
        size = Optional.of(new Dimensions(5, 6));
        closed = true;
        assertThat(verdict(file().total(8))).isEqualTo("0");
        start = Optional.of("0,0");
        assertThat(verdict(file().total(16))).isEqualTo("0");
        assertThat(verdict(file().total(8))).isEqualTo("0 wrong-total");
    }

    @Test
    void aWrongTotalThatIsNotAskedForGetsANote() {
        assertThat(verdict(file().path(TOUR).total(7))).isEqualTo("1 (wrong-total)");
        assertThat(verdict(file().path(TOUR).total(1))).isEqualTo("1");
    }

    @Test
    void noTourStartsOffTheBoard() {
        rules = TOTAL;
        assertThat(check(file().path(FakeAnswerFile.squares("88 76")).total(2)).faults())
                .extracting(fault -> Verdicts.inWords(fault.reason()))
                .containsExactly("Step 1 is off the board.", "The total is given as 2, and there are 0.");
    }

    @Test
    void aPathAndItsDrawingAreOneAnswerEvenIfMirroredOrTransposed() {
        start = Optional.of("0,0");
        assertThat(verdict(file().path(TOUR).grid(THREE_BY_FOUR, MIRRORED))).isEqualTo("1");
        assertThat(verdict(file().path(TOUR).grid(THREE_BY_FOUR.transposed(), TRANSPOSED)))
                .isEqualTo("1");
        assertThat(verdict(file().path(TOUR).path(MIRRORED))).isEqualTo("1 wrong-start");
        assertThat(verdict(file().path(TOUR).grid(THREE_BY_FOUR, TOUR.subList(0, 11))))
                .isEqualTo("1 missed");
    }

    @Test
    void aDrawingWithSquaresLeftOverIsWrongAlthoughItsPathFillsARectangle() {
        size = Optional.empty();
        assertThat(verdict(file().path(TOUR).grid(Dimensions.square(4), TOUR))).isEqualTo("1 missed");
        assertThat(verdict(file().path(TOUR.subList(0, 3)).grid(Dimensions.square(4), TOUR.subList(0, 3))))
                .isEqualTo("0 missed");
    }

    @Test
    void stoppingShortIsNamedOnlyIfEveryWrongTourDoesSoAlike() {
        assertThat(Verdicts.patterns(check(file().path(TOUR.subList(0, 11)).path(MIRRORED.subList(0, 11)))))
                .containsExactly("Every wrong tour stops one square short.");
        assertThat(Verdicts.patterns(check(file().path(TOUR.subList(0, 11)).path(TOUR.subList(0, 10)))))
                .isEmpty();
        assertThat(Verdicts.patterns(check(file().path(TOUR.subList(0, 11)).damaged())))
                .isEmpty();
    }

    private static FakeAnswerFile file() {
        return new FakeAnswerFile();
    }

    private String verdict(FakeAnswerFile file) {
        return Verdicts.of(check(file));
    }

    private CheckedFile check(FakeAnswerFile file) {
        return new TourCheck(
                        new CheckAnswers.TourRequest(
                                size, start, closed, blocked, all, rules, ReadOptions.INFERRED, Optional.empty()),
                        new TrueTotals(
                                () -> RealCounter.on(new Machine(1, 1 << 28)), new Deadline(() -> 0, Optional.empty())))
                .check(file, Budget.UNLIMITED);
    }
}
