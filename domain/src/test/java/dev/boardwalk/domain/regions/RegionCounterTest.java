package dev.boardwalk.domain.regions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.deduction.BruteForce;
import dev.boardwalk.domain.search.Budget;
import java.math.BigInteger;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegionCounterTest {
    private static RegionBoard stripes(int size) {
        return new RegionBoard(
                size,
                IntStream.range(0, size * size)
                        .map(square -> square / size)
                        .boxed()
                        .toList());
    }

    @Test
    void bothMethodsAgreeWithBruteForce() {
        RandomGenerator random = new SplittableRandom(1);
        for (int sample = 0; sample < 200; sample++) {
            RegionBoard board = BruteForce.damagedPuzzle(random);
            BigInteger expected = BigInteger.valueOf(BruteForce.solutions(board).size());

            assertThat(RegionCounter.count(board, Budget.UNLIMITED)).contains(expected);
            assertThat(RegionCounter.countWithMemo(board, Budget.UNLIMITED)).contains(expected);
        }
    }

    /** With a region for each row, only the rule against touching is left. Those counts are OEIS A002464. */
    @ParameterizedTest
    @CsvSource({"4, 2", "8, 5242", "12, 63779034"})
    void manySolutionsAreCountedWithoutVisitingThem(int size, BigInteger expected) {
        assertThat(RegionCounter.count(stripes(size), Budget.UNLIMITED)).contains(expected);
    }

    @Test
    void aCountThatRunsOutOfTimeClaimsNothing() {
        assertThat(RegionCounter.countWithMemo(stripes(20), () -> true)).isEmpty();
    }
}
