package dev.boardwalk.domain.knight.count;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagePackingTest {
    private static final int PAGE_SIZE = 27;

    /** All the high digits of this page's patterns are 1, so their codes are as long as they can be. */
    private static final int PAGE = (SweepStep.placeValue(13) - 1) / 2;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void countsOfEveryWidthComeBackIntoAUsedPage(int limbs) {
        RandomGenerator random = new SplittableRandom(limbs);
        PagePacking packing = new PagePacking(PAGE_SIZE, 16);
        SparePages spares = new SparePages(PAGE_SIZE, 1 << 20);
        for (int topBits = 0; topBits < Long.SIZE; topBits++) {
            StatePage page = randomPage(limbs, topBits, random);

            StatePage unpacked = packing.unpack(PAGE, packing.pack(PAGE, page, limbs), limbs, spares);

            assertThat(unpacked.starts()).isEqualTo(page.starts());
            assertThat(Arrays.copyOf(unpacked.states(), unpacked.length())).isEqualTo(page.states());
            spares.giveBack(unpacked);
        }
    }

    private static StatePage randomPage(int limbs, int topBits, RandomGenerator random) {
        int[] starts = new int[PAGE_SIZE + 1];
        for (int offset = 0; offset < PAGE_SIZE; offset++) {
            starts[offset + 1] = starts[offset] + random.nextInt(4) * random.nextInt(9) * (1 + limbs);
        }
        long[] states =
                random.longs(starts[PAGE_SIZE], 0, 1L << StateLayer.LIMB_BITS).toArray();
        for (int offset = 0; offset < PAGE_SIZE; offset++) {
            for (int at = starts[offset]; at < starts[offset + 1]; at += 1 + limbs) {
                states[at] = randomPairing(PairingCode.looseEnds(PAGE * PAGE_SIZE + offset, 16), random);
                states[at + limbs] = random.nextLong() & ((1L << topBits) - 1);
            }
        }
        return new StatePage(starts, states);
    }

    /** Leaves one or two loose ends without a partner. */
    private static long randomPairing(long looseEnds, RandomGenerator random) {
        long pairing = 0;
        for (long rest = looseEnds; Long.bitCount(rest) > 2; ) {
            int one = random.nextInt(16);
            int other = random.nextInt(16);
            long both = 1L << (4 * one) | 1L << (4 * other);
            if (one != other && (rest & both) == both) {
                pairing |= PairingCode.path(one, one ^ other);
                rest &= ~both;
            }
        }
        return pairing;
    }
}
