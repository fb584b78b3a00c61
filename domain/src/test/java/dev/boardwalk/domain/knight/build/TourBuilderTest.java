package dev.boardwalk.domain.knight.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.TourChecker;
import dev.boardwalk.domain.knight.TourExistence;
import dev.boardwalk.domain.knight.TourProblem;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TourBuilderTest {
    static IntStream heights() {
        return IntStream.rangeClosed(1, 20);
    }

    @ParameterizedTest
    @MethodSource("heights")
    void everyPossibleStartOfEveryBoardUpTo20x20GetsATour(int rows) {
        for (int cols = 1; cols <= 20; cols++) {
            fromEveryStart(new Dimensions(rows, cols));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5})
    void soDoesEveryStartOfLongerStrips(int rows) {
        for (int cols = 21; cols <= 32; cols++) {
            fromEveryStart(new Dimensions(rows, cols));
        }
    }

    @Test
    void samplesOfLargeBoardsGetTours() {
        RandomGenerator random = new SplittableRandom(4);
        for (int sample = 0; sample < 120; sample++) {
            int width = sample % 2 == 0 ? random.nextInt(3, 10) : random.nextInt(10, 500);
            Dimensions wide = new Dimensions(width, random.nextInt(30, 300_000 / width));
            Dimensions board = random.nextBoolean() ? wide : wide.transposed();
            assertThat(buildBothKinds(board, TourExistence.randomStart(board, random), random))
                    .isPositive();
        }
    }

    @ParameterizedTest
    @CsvSource({"5,5", "8,8", "3,30", "4,30", "31,31"})
    void aSeedRepeatsItsTourAndOthersDiffer(int rows, int cols) {
        IntFunction<String> tour = seed -> Arrays.toString(
                TourBuilder.build(new Dimensions(rows, cols), new Square(0, 0), false, new SplittableRandom(seed))
                        .stepNumbers());
        assertThat(tour.apply(1)).isEqualTo(tour.apply(1));
        assertThat(IntStream.range(0, 10).mapToObj(tour).distinct()).hasSizeGreaterThan(7);
    }

    private static void fromEveryStart(Dimensions board) {
        RandomGenerator random = new SplittableRandom(board.area());
        int built = 0;
        for (int index = 0; index < board.area(); index++) {
            built += buildBothKinds(board, board.squareAt(index), random);
        }
        assertThat(built > 0)
                .as("%s", board)
                .isEqualTo(TourExistence.obstacle(board).isEmpty());
    }

    /** Returns how many of the two kinds exist. */
    private static int buildBothKinds(Dimensions board, Square start, RandomGenerator random) {
        int built = 0;
        for (boolean closed : new boolean[] {false, true}) {
            if (TourExistence.obstacle(TourProblem.anyTour(board).from(start).withClosed(closed))
                    .isEmpty()) {
                Square end = TourChecker.check(TourBuilder.build(board, start, closed, random), board, start);
                assertThat(!closed || TourChecker.isJump(start, end))
                        .as("%s closes", board)
                        .isTrue();
                built++;
            }
        }
        return built;
    }
}
