package dev.boardwalk.domain.queens.count;

import java.util.Optional;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The innermost loops of an N-Queens count on Java's Vector API. A <em>mask</em> is a set of used diagonals as the bits
 * of a long. The loops handle four masks at a time on a processor with AVX2, and eight with AVX-512. Each mask is in
 * one <em>lane</em> of a vector. A filter compares all lanes at once, and {@code compress} then moves those that passed
 * to the front.
 */
final class VectorLoops implements JoinLoops {
    static final VectorSpecies<Long> SPECIES = LongVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();

    private static final int FEWEST_LANES = 4;
    private static final LongVector LANE_NUMBERS = LongVector.zero(SPECIES).addIndex(1);

    private final VectorBlock block = new VectorBlock();

    /** {@link VectorKernel} calls this by its name. With shorter vectors, Java imitates some operations very slowly. */
    static Optional<Kernel> kernel() {
        return LANES >= FEWEST_LANES && LANES <= PADDING
                ? Optional.of(new Kernel("vector (" + SPECIES.vectorBitSize() + " bits)", VectorLoops::new))
                : Optional.empty();
    }

    @Override
    public int appendUnions(
            long[] few, int fewFrom, int fewTo, long[] many, int manyFrom, int manyTo, long[] out, int end) {
        int next = end;
        for (int j = manyFrom; j < manyTo; j += LANES) {
            VectorMask<Long> inTheList = LANE_NUMBERS.compare(VectorOperators.LT, manyTo - j);
            LongVector seconds = LongVector.fromArray(SPECIES, many, j);
            for (int i = fewFrom; i < fewTo; i++) {
                long first = few[i];
                VectorMask<Long> disjoint = seconds.and(first).eq(0).and(inTheList);
                seconds.or(first).compress(disjoint).intoArray(out, next);
                next += disjoint.trueCount();
            }
        }
        return next;
    }

    @Override
    public int copyMatching(long[] masks, int from, int size, long bits, long value, int to) {
        int rest = size % LANES;
        int end = to;
        for (int i = from; i < from + size - rest; i += LANES) {
            LongVector some = LongVector.fromArray(SPECIES, masks, i);
            VectorMask<Long> matching = some.and(bits).eq(value);
            some.compress(matching).intoArray(masks, end);
            end += matching.trueCount();
        }
        return end - to + ScalarLoops.copyOneByOne(masks, from + size - rest, rest, bits, value, end);
    }

    @Override
    public int blockCapacity(long live) {
        return VectorBlock.CAPACITY;
    }

    @Override
    public boolean prefersNarrowMasks() {
        return !VectorBlock.PACKS_MASKS;
    }

    /** With four lanes, a lane for the tied members would cost more than it saves. */
    @Override
    public boolean weighsTies() {
        return VectorBlock.PACKS_MASKS;
    }

    @Override
    public long weighAgainstBlock(long[] masks, int members, int size, int probes, int probeCount, long live) {
        return block.weigh(masks, members, size, probes, probeCount, live);
    }
}
