package dev.boardwalk.application.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.MachineException;
import dev.boardwalk.application.port.in.FindTours;
import dev.boardwalk.application.port.out.Ticker;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.MoveOrder;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourFault;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.slf4j.helpers.NOPLoggerFactory;

class TourFinderTest {
    private static final Square CORNER = new Square(0, 0);
    private static final Square BESIDE_CORNER = new Square(0, 1);

    private final AtomicLong seeds = new AtomicLong();
    private final FindTours finder = finderOn(() -> 0);

    private FindTours finderOn(Ticker ticker) {
        return new TourFinder(
                new Deadlines(ticker),
                ticker,
                seeds::incrementAndGet,
                new Machine(1, 64 << 20),
                new NOPLoggerFactory());
    }

    private static TourProblem board(int side) {
        return TourProblem.anyTour(Dimensions.square(side));
    }

    private static FindTours.Request request(TourProblem problem, Optional<MoveOrder> order) {
        return new FindTours.Request(problem, order, OptionalLong.empty(), Optional.empty());
    }

    private FindTours.Report find(TourProblem problem) {
        return finder.find(request(problem, Optional.empty()));
    }

    private static Tour tourOf(FindTours.Report report) {
        return report.outcome().found().orElseThrow();
    }

    private static List<TourProblem> solvable() {
        return List.of(
                board(8),
                board(7).from(CORNER),
                board(7).to(CORNER),
                board(6).from(CORNER).withClosed(true),
                board(6).from(CORNER).to(BESIDE_CORNER),
                board(5).without(List.of(CORNER)));
    }

    @Test
    void aTourMeetsEveryConditionOfItsProblem() {
        assertThat(solvable()).allSatisfy(problem -> {
            Tour tour = tourOf(find(problem));
            assertThat(TourFault.find(problem, tour)).isEmpty();
            problem.end().ifPresent(end -> assertThat(tour.end()).isEqualTo(end));
        });
    }

    @Test
    void onlyTheStackSearchCountsPushes() {
        TourProblem problem = board(8).from(CORNER);

        assertThat(finder.find(request(problem, Optional.of(MoveOrder.STATIC))).pushes())
                .hasValue(591);
        assertThat(find(problem).pushes()).isEmpty();
    }

    @Test
    void aSeedOrAStartFixesTheTourAndWithoutEitherItVaries() {
        FindTours.Request seeded =
                new FindTours.Request(board(8), Optional.empty(), OptionalLong.of(7), Optional.empty());

        assertThat(tourOf(finder.find(seeded)).stepNumbers())
                .isEqualTo(tourOf(finder.find(seeded)).stepNumbers());
        assertThat(tourOf(find(board(8).from(CORNER))).stepNumbers())
                .isEqualTo(tourOf(find(board(8).from(CORNER))).stepNumbers());
        assertThat(tourOf(find(board(8))).stepNumbers())
                .isNotEqualTo(tourOf(find(board(8))).stepNumbers());
    }

    @Test
    void anImpossibleStartIsProvedWithoutAPushAndABetterOneIsSuggested() {
        FindTours.Report report = finder.find(request(board(5).from(BESIDE_CORNER), Optional.of(MoveOrder.PLAIN)));

        assertThat(report.outcome())
                .isEqualTo(new Outcome.Impossible<>(new NoTour.MinorityColour(BESIDE_CORNER, 13, 12)));
        assertThat(report.pushes()).hasValue(0);
        assertThat(find(board(5).from(report.betterStart().orElseThrow()))
                        .outcome()
                        .found())
                .isPresent();
    }

    @Test
    void noStartIsSuggestedWhereNoClosedTourExists() {
        FindTours.Report report = find(board(5).from(CORNER).withClosed(true));

        assertThat(report.outcome()).isInstanceOf(Outcome.Impossible.class);
        assertThat(report.betterStart()).isEmpty();
    }

    @Test
    void aSearchGivesUpAfterAMinuteEvenWithoutATimeout() {
        AtomicLong nanos = new AtomicLong();
        FindTours hurried = finderOn(() -> nanos.addAndGet(Duration.ofMinutes(1).toNanos()));

        FindTours.Report report = hurried.find(request(board(8).from(CORNER), Optional.of(MoveOrder.PLAIN)));

        assertThat(report.outcome()).isInstanceOf(Outcome.GaveUp.class);
    }

    @Test
    void aStartIsKeptPickedOrRefused() {

        assertThat(finder.start(board(5).from(CORNER), Optional.empty()).found())
                .contains(CORNER);
        for (int pick = 0; pick < 20; pick++) {
            Square start = finder.start(board(5), Optional.empty()).found().orElseThrow();
            assertThat(start.row() + start.col()).isEven();
        }
        FindTours.Refusal refusal = ((Outcome.Impossible<Square, FindTours.Refusal>)
                        finder.start(board(5).from(BESIDE_CORNER), Optional.empty()))
                .reason();
        assertThat(refusal.why().code()).isEqualTo("minority-colour");
        assertThat(refusal.betterStart()).isPresent();
    }

    @Test
    void aBoardThatIsAllBlockedOrTooLargeIsRefused() {
        assertThatThrownBy(() -> find(board(1).without(List.of(CORNER)))).hasMessageContaining("tour.all-blocked");
        assertThatThrownBy(() -> find(board(1001).to(CORNER))).hasMessageContaining("limit.tour-search");
        assertThatThrownBy(() -> find(board(10_000))).isInstanceOf(MachineException.class);
    }
}
