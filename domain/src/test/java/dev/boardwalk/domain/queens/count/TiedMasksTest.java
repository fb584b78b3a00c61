package dev.boardwalk.domain.queens.count;

import static dev.boardwalk.domain.queens.count.CountTest.halves;
import static dev.boardwalk.domain.queens.count.CountTest.sparseMasks;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiedMasksTest {
    /** Takes tied masks as the kernel for AVX-512 does, so that their way to a block is tested on every processor. */
    private static final class LoopsThatWeighTies implements JoinLoops {
        private static final int CAPACITY = 512;

        @Override
        public int appendUnions(
                long[] few, int fewFrom, int fewTo, long[] many, int manyFrom, int manyTo, long[] out, int end) {
            throw new AssertionError("Weighing joins no quadrants");
        }

        @Override
        public int copyMatching(long[] masks, int from, int size, long bits, long value, int to) {
            return ScalarLoops.copyOneByOne(masks, from, size, bits, value, to);
        }

        @Override
        public int blockCapacity(long live) {
            return CAPACITY;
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
            int untiedMembers = TiedMasks.untied(masks, members, size);
            int untiedProbes = TiedMasks.untied(masks, probes, probeCount);
            assertThat(words(untiedMembers) + words(size - untiedMembers)).isLessThanOrEqualTo(words(CAPACITY));
            long weight = 0;
            for (int member = 0; member < size; member++) {
                for (int probe = 0; probe < probeCount; probe++) {
                    if ((masks[members + member] & masks[probes + probe] & live) == 0) {
                        weight += member < untiedMembers && probe < untiedProbes ? 2 : 1;
                    }
                }
            }
            return weight;
        }

        private static int words(int members) {
            return (members + Long.SIZE - 1) / Long.SIZE;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 12, 36, 52})
    void aPairWeighsTwoUnlessOneOfItsHalvesIsTied(int bits) {
        RandomGenerator random = new SplittableRandom(bits);
        for (int round = 0; round < 20; round++) {
            int most = round % 4 == 0 ? 20 : 2000;
            long[] one = sparseMasks(random.nextInt(most), bits, random);
            long[] oneTied = sparseMasks(random.nextInt(most / 4), bits, random);
            long[] other = sparseMasks(random.nextInt(most), bits, random);
            long[] otherTied = sparseMasks(random.nextInt(most / 4), bits, random);
            long expected =
                    2 * pairs(one, other) + pairs(one, otherTied) + pairs(oneTied, other) + pairs(oneTied, otherTied);

            for (JoinLoops loops : new JoinLoops[] {new ScalarLoops(), new LoopsThatWeighTies()}) {
                assertThat(new DisjointPairs(loops)
                                .weigh(halves(one), halves(oneTied), halves(other), halves(otherTied)))
                        .isEqualTo(expected);
            }
        }
    }

    private static long pairs(long[] one, long[] other) {
        return Arrays.stream(one)
                .map(mask -> Arrays.stream(other)
                        .filter(second -> (mask & second) == 0)
                        .count())
                .sum();
    }
}
