package dev.boardwalk.domain.queens.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.RandomBoards;
import dev.boardwalk.domain.queens.solve.RemainingBoard;
import dev.boardwalk.domain.search.Budget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The runs are long enough for the JIT compiler to compile the vector loops, which changes what code runs. */
class VectorKernelTest {
    private static final long TABLES = 256 << 20;

    private static Kernel vector() {
        assumeTrue(VectorKernel.ifFaster().isPresent(), "The vector kernel needs Java 25 and AVX2");
        return VectorKernel.ifFaster().orElseThrow();
    }

    /** Without this, a kernel that no longer loads would only make the other tests be skipped. */
    @Test
    @EnabledForJreRange(minVersion = 25)
    @EnabledOnOs(architectures = "amd64")
    void theKernelLoadsWhereTheProcessorHasAvx2() throws IOException {
        Path processor = Path.of("/proc/cpuinfo");
        assumeTrue(Files.exists(processor) && Files.readString(processor).contains(" avx2"));
        assertThat(VectorKernel.ifFaster()).isPresent();
        assertThat(VectorKernel.needsNewerJava()).isFalse();
        assertThat(new CountJob(QueensProblem.empty(18), false).fastestKernel()).isSameAs(vector());
    }

    @Test
    @EnabledForJreRange(maxVersion = 24)
    void anOlderJavaGetsTheScalarKernel() {
        assertThat(new CountJob(QueensProblem.empty(20), false).fastestKernel()).isSameAs(Kernel.SCALAR);
    }

    @Test
    void onlyALongJoinIsWorthTheWarmUp() {
        List<Square> one = List.of(new Square(9, 9));
        List<Square> many =
                IntStream.range(0, 8).mapToObj(row -> new Square(2 * row, row)).toList();
        assertThat(List.of(QueensProblem.empty(18), QueensProblem.empty(20).withGiven(one)))
                .allMatch(board -> new CountJob(board, false).isLongJoin());
        assertThat(List.of(
                        QueensProblem.empty(17),
                        QueensProblem.empty(17).withGiven(one),
                        QueensProblem.empty(20).withGiven(many)))
                .noneMatch(board -> new CountJob(board, false).isLongJoin());
    }

    @ParameterizedTest
    @CsvSource({"12, 924", "15, 6864", "18, 12000", "19, 3000", "20, 400", "22, 12", "24, 40"})
    void everyUnitOfAnEmptyBoardHasTheScalarResult(int size, int units) {
        assertSameUnits(new EmptyBoardJoinPlan(size, TABLES), units);
    }

    @ParameterizedTest
    @ValueSource(ints = {13, 16, 19, 21, 27})
    void soDoesEveryUnitOfABoardWithGivenQueensAndBlockedSquares(int size) {
        QueensProblem board = RandomBoards.of(size, 1, size < 22 ? 0.15 : 0.45, new SplittableRandom(size));
        assertSameUnits(
                new ConstrainedJoinPlan(size, new RemainingBoard(board)::allows, TABLES), size < 20 ? 1500 : 150);
    }

    private static void assertSameUnits(CountPlan plan, int units) {
        CountPlan.UnitCounter vector = plan.newCounter(vector());
        CountPlan.UnitCounter scalar = plan.newCounter(Kernel.SCALAR);
        long sum = 0;
        for (long unit = 0; unit < Math.min(units, plan.units()); unit++) {
            OptionalLong expected = scalar.count(unit, Budget.UNLIMITED);
            assertThat(vector.count(unit, Budget.UNLIMITED)).as("unit %d", unit).isEqualTo(expected);
            sum += expected.orElseThrow();
        }
        assertThat(sum).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 30, 31, 35, 36, 37, 42, 43, 52})
    void randomListsOfEveryWidthHaveAsManyDisjointPairs(int bits) {
        assertSamePairs(vector().newLoops(), bits);
    }

    /** Only processors with AVX-512 take this way by themselves. */
    @ParameterizedTest
    @ValueSource(ints = {5, 36, 43})
    void soTheyHaveWhenTiedMasksShareABlock(int bits) {
        assertSamePairs(new WeighingTies(vector().newLoops()), bits);
    }

    private record WeighingTies(JoinLoops loops) implements JoinLoops {
        @Override
        public int appendUnions(
                long[] few, int fewFrom, int fewTo, long[] many, int manyFrom, int manyTo, long[] out, int end) {
            return loops.appendUnions(few, fewFrom, fewTo, many, manyFrom, manyTo, out, end);
        }

        @Override
        public int copyMatching(long[] masks, int from, int size, long bits, long value, int to) {
            return loops.copyMatching(masks, from, size, bits, value, to);
        }

        @Override
        public int blockCapacity(long live) {
            return loops.blockCapacity(live);
        }

        @Override
        public boolean prefersNarrowMasks() {
            return false;
        }

        @Override
        public boolean weighsTies() {
            return true;
        }

        @Override
        public long weighAgainstBlock(long[] masks, int members, int size, int probes, int probeCount, long live) {
            return loops.weighAgainstBlock(masks, members, size, probes, probeCount, live);
        }
    }

    private static void assertSamePairs(JoinLoops loops, int bits) {
        DisjointPairs vector = new DisjointPairs(loops);
        DisjointPairs scalar = new DisjointPairs(Kernel.SCALAR.newLoops());
        RandomGenerator random = new SplittableRandom(bits);
        for (int round = 0; round < 300; round++) {
            HalfMasks one = CountTest.halves(CountTest.sparseMasks(random.nextInt(1500), bits, random));
            HalfMasks other = CountTest.halves(CountTest.sparseMasks(random.nextInt(4000), bits, random));
            HalfMasks oneTied = CountTest.halves(CountTest.sparseMasks(random.nextInt(200), bits, random));
            HalfMasks otherTied = CountTest.halves(CountTest.sparseMasks(random.nextInt(200), bits, random));
            assertThat(vector.count(one, other)).isEqualTo(scalar.count(one, other));
            assertThat(vector.weigh(one, oneTied, other, otherTied))
                    .isEqualTo(scalar.weigh(one, oneTied, other, otherTied));
        }
    }
}
