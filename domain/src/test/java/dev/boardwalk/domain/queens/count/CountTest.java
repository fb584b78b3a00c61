package dev.boardwalk.domain.queens.count;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.knight.Reference;
import dev.boardwalk.domain.queens.Boards;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.RandomBoards;
import dev.boardwalk.domain.queens.solve.RemainingBoard;
import dev.boardwalk.domain.search.Budget;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CountTest {
    private static final long TABLES = 64 << 20;

    static Stream<Arguments> knownCounts() {
        return Reference.rows("queens-counts.tsv").stream().limit(16).map(row -> Arguments.of(row.toArray()));
    }

    @ParameterizedTest
    @MethodSource("knownCounts")
    void countsAgreeWithThePublishedOnes(int size, long all, long distinct) {
        assertThat(count(new CountJob(QueensProblem.empty(size), false).plan(TABLES)))
                .isEqualTo(all);
        assertThat(count(new CountJob(QueensProblem.empty(size), true).plan(TABLES)))
                .isEqualTo(distinct);
    }

    /** Long enough for the JIT to compile every loop, which it has been seen to get wrong. */
    @ParameterizedTest
    @CsvSource({"17,95815104", "18,666090624"})
    void soDoTheFirstSizesWhoseMasksNeedCompressing(int size, long all) {
        assertThat(count(new EmptyBoardJoinPlan(size, TABLES))).isEqualTo(all);
    }

    @ParameterizedTest
    @CsvSource({"12,3,14200", "13,6,73712", "14,4,365596"})
    void slicingAndForgettingTablesChangeNoCount(int size, int sliceWidth, long all) {
        assertThat(count(new EmptyBoardJoinPlan(size, sliceWidth, 0))).isEqualTo(all);
    }

    @Test
    void everyPlanAgreesWithTheTextbookOnRandomBoards() {
        long total = 0;
        for (QueensProblem board : RandomBoards.many(400, 11, 1)) {
            long expected = Boards.textbookSolutions(board).size();
            total += expected;
            assertThat(count(new CountJob(board, false).plan(TABLES)))
                    .as("%s", board)
                    .isEqualTo(expected);
            assertThat(count(new SearchPlan(board))).as("%s", board).isEqualTo(expected);
            RemainingBoard remaining = new RemainingBoard(board);
            if (board.size() > 1 && remaining.simpleObstacle().isEmpty()) {
                assertThat(count(new ConstrainedJoinPlan(board.size(), remaining::allows, TABLES)))
                        .as("%s", board)
                        .isEqualTo(expected);
            }
        }
        assertThat(total).isGreaterThan(10_000);
    }

    /** Boards too large for the textbook, with masks of every width up to the limit. */
    @ParameterizedTest
    @ValueSource(ints = {17, 19, 20})
    void theJoinAndTheSearchAgreeOnLargeTightBoards(int size) {
        QueensProblem board = RandomBoards.of(size, 0, 0.56, new SplittableRandom(size));
        assertThat(count(new ConstrainedJoinPlan(size, new RemainingBoard(board)::allows, TABLES)))
                .isPositive()
                .isEqualTo(count(new SearchPlan(board)));
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 31, 32, 33, 40, 41, 52})
    void disjointPairsAreThoseThatALoopFinds(int bits) {
        RandomGenerator random = new SplittableRandom(bits);
        for (int round = 0; round < 12; round++) {
            long[] one = sparseMasks(random.nextInt(3000), bits, random);
            long[] other = sparseMasks(random.nextInt(3000), bits, random);
            long expected = Arrays.stream(one)
                    .map(mask -> Arrays.stream(other)
                            .filter(second -> (mask & second) == 0)
                            .count())
                    .sum();
            assertThat(new DisjointPairs(new ScalarLoops()).count(halves(one), halves(other)))
                    .isEqualTo(expected);
        }
    }

    static long[] sparseMasks(int count, int bits, RandomGenerator random) {
        return random.longs(count)
                .map(mask -> (mask & random.nextLong()) >>> (Long.SIZE - bits))
                .toArray();
    }

    static HalfMasks halves(long[] masks) {
        HalfMasks halves = new HalfMasks();
        halves.addPairs(
                new ScalarLoops(),
                new Quadrant.Table(masks, new int[] {0, masks.length}),
                0,
                new Quadrant.Table(new long[1], new int[] {0, 1}),
                0);
        return halves;
    }

    private static long count(CountPlan plan) {
        CountPlan.UnitCounter counter = plan.newCounter(Kernel.SCALAR);
        return plan.total(LongStream.range(0, plan.units())
                .map(unit -> counter.count(unit, Budget.UNLIMITED).orElseThrow())
                .sum());
    }
}
