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
    private static final long MEMORY = 1 << 30;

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

            assertThat(RegionCounter.count(board, MEMORY, Budget.UNLIMITED)).contains(expected);
            assertThat(RegionCounter.countByRows(board, MEMORY, Budget.UNLIMITED))
                    .contains(expected);
        }
    }

    /** With a region for each row, only the rule against touching is left. Those counts are OEIS A002464. The last needs both words of a count. */
    @ParameterizedTest
    @CsvSource({"4, 2", "8, 5242", "12, 63779034", "21, 6880329406055690790"})
    void manySolutionsAreCountedWithoutVisitingThem(int size, BigInteger expected) {
        assertThat(RegionCounter.count(stripes(size), MEMORY, Budget.UNLIMITED)).contains(expected);
    }

    @Test
    void aCountThatRunsOutOfTimeClaimsNothing() {
        assertThat(RegionCounter.countByRows(stripes(20), MEMORY, () -> true)).isEmpty();
    }

    @Test
    void tooLittleMemoryCostsOnlyTime() {
        assertThat(RegionCounter.countByRows(stripes(12), 100_000, Budget.UNLIMITED))
                .contains(BigInteger.valueOf(63779034));
    }
}
