package dev.boardwalk.domain.knight.count;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.BruteForceTours;
import dev.boardwalk.domain.knight.MoveSet;
import dev.boardwalk.domain.knight.NoTour;
import dev.boardwalk.domain.knight.TourChecker;
import dev.boardwalk.domain.knight.TourProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TourSweepTest {
    @Test
    void onRandomShapesItFindsATourExactlyWhereBruteForceDoes() {
        RandomGenerator random = new SplittableRandom(15);
        int found = 0;
        for (int sample = 0; sample < 1500; sample++) {
            Board board = BruteForceTours.randomShape(random);
            Square start = BruteForceTours.randomSquare(board, random);
            Square end = BruteForceTours.randomSquare(board.without(List.of(start)), random);
            TourProblem any = TourProblem.anyTour(board);
            TourProblem problem = List.of(any, any.from(start), any.from(start).to(end), any.withClosed(true))
                    .get(sample % 4);
            boolean exists = !BruteForceTours.of(problem).isEmpty();
            assertThat(solves(problem)).as("%s", problem).isEqualTo(exists);
            found += exists ? 1 : 0;
        }
        assertThat(found).isGreaterThan(100);
    }

    @Test
    void aLongStripIsTouredBetweenTwoFixedEnds() {
        assertThat(solves(TourProblem.anyTour(new Dimensions(3, 10_000))
                        .from(new Square(2, 7480))
                        .to(new Square(1, 3634))))
                .isTrue();
    }

    @Test
    void aSweepThatIsPausedOftenStillEnds() {
        TourSweep sweep = TourSweep.of(
                        TourProblem.anyTour(new Dimensions(4, 12)).without(List.of(new Square(2, 1))))
                .orElseThrow();
        int pauses = 0;
        Outcome<MoveSet, NoTour> outcome = sweep.run(1, Budget.UNLIMITED);
        for (; outcome instanceof Outcome.GaveUp; pauses++) {
            outcome = sweep.run(1, Budget.UNLIMITED);
        }
        assertThat(pauses).isGreaterThan(10);
        assertThat(outcome).isEqualTo(new Outcome.Impossible<>(new NoTour.Exhausted()));
    }

    @Test
    void aWideBoardGetsNoSweep() {
        assertThat(TourSweep.of(TourProblem.anyTour(Dimensions.square(12)))).isEmpty();
    }

    /** Whether a tour is found, which is then checked. */
    private static boolean solves(TourProblem problem) {
        Optional<MoveSet> moves = TourSweep.of(problem)
                .orElseThrow()
                .run(Integer.MAX_VALUE, Budget.UNLIMITED)
                .found();
        moves.ifPresent(chosen -> {
            Dimensions size = problem.dimensions();
            Square start = problem.start()
                    .orElseGet(() -> IntStream.range(0, (int) size.area())
                            .filter(index -> chosen.degree(index) == (problem.closed() ? 2 : 1))
                            .mapToObj(size::squareAt)
                            .findFirst()
                            .orElseThrow());
            Square end = TourChecker.check(
                    chosen.walk(start, (int) problem.squaresToVisit()),
                    size,
                    start,
                    problem.board().holes());
            assertThat(end).isEqualTo(problem.end().orElse(end));
            assertThat(!problem.closed() || TourChecker.isJump(end, start)).isTrue();
        });
        return moves.isPresent();
    }
}
