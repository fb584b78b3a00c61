package dev.boardwalk.domain.knight.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.BruteForceTours;
import dev.boardwalk.domain.knight.Tour;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllToursTest {
    @Test
    void onRandomShapesItListsWhatBruteForceFinds() {
        RandomGenerator random = new SplittableRandom(16);
        int loops = 0;
        for (int sample = 0; sample < 400; sample++) {
            Board board = BruteForceTours.randomShape(random);
            TourProblem any = TourProblem.anyTour(board);
            TourProblem fromStart = any.from(BruteForceTours.randomSquare(board, random));
            for (TourProblem open : List.of(any, fromStart)) {
                assertThat(list(open)).as("%s", open).containsExactlyInAnyOrderElementsOf(BruteForceTours.of(open));
            }
            List<List<Square>> oneWay = list(fromStart.withClosed(true));
            assertThat(Stream.concat(oneWay.stream(), oneWay.stream().map(AllToursTest::theOtherWayRound)))
                    .as("%s", fromStart)
                    .containsExactlyInAnyOrderElementsOf(BruteForceTours.of(fromStart.withClosed(true)));
            assertThat(list(any.withClosed(true))).hasSameSizeAs(oneWay);
            loops += oneWay.size();
        }
        assertThat(loops).isPositive();
    }

    @Test
    void theListsOfRectanglesHaveThePublishedLengths() {
        assertThat(list(TourProblem.anyTour(Dimensions.square(5)).from(new Square(0, 0))))
                .hasSize(304)
                .doesNotHaveDuplicates();
        assertThat(list(TourProblem.anyTour(Dimensions.square(6)).withClosed(true)))
                .hasSize(9862);
        assertThat(list(TourProblem.anyTour(Dimensions.square(1)))).hasSize(1);
    }

    /** Backtracking alone stalls on each of these before its first tour. */
    @ParameterizedTest
    @CsvSource({"3, 40, true", "3, 200, true", "5, 40, true", "4, 60, false"})
    void aNarrowBoardYieldsItsFirstToursAtOnce(int rows, int cols, boolean closed) {
        AtomicInteger asks = new AtomicInteger();
        List<Tour> tours = new ArrayList<>();
        TourProblem problem = TourProblem.anyTour(new Dimensions(rows, cols)).withClosed(closed);
        assertThat(AllTours.list(
                        problem, () -> asks.incrementAndGet() > 100_000, tour -> tours.add(tour) && tours.size() < 5))
                .isTrue();
        assertThat(tours).hasSize(5).allMatch(tour -> !closed || tour.isClosed());
    }

    /** The lookahead runs on this board, and must leave out no tour. The count is from OEIS A070030. */
    @Test
    void theLookaheadLosesNoTour() {
        assertThat(list(TourProblem.anyTour(new Dimensions(3, 16)).withClosed(true)))
                .hasSize(15424);
    }

    @Test
    void aSpentBudgetIsReported() {
        assertThat(AllTours.list(TourProblem.anyTour(Dimensions.square(8)), () -> true, tour -> true))
                .isFalse();
    }

    private static List<Square> theOtherWayRound(List<Square> loop) {
        List<Square> other = new ArrayList<>(loop);
        Collections.reverse(other.subList(1, other.size()));
        return other;
    }

    private static List<List<Square>> list(TourProblem problem) {
        List<List<Square>> tours = new ArrayList<>();
        assertThat(AllTours.list(
                        problem,
                        Budget.UNLIMITED,
                        tour -> tours.add(
                                StreamSupport.stream(tour.spliterator(), false).toList())))
                .isTrue();
        return tours;
    }
}
