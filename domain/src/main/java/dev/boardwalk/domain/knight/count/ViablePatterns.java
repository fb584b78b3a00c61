package dev.boardwalk.domain.knight.count;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The patterns that are worth keeping at one point of the sweep of {@link TourCount} or {@link TourSweep}, which
 * chooses the knight's moves of one square after another. A <em>pattern</em> is a number that says whether each square
 * just ahead has 0, 1 or 2 moves so far. It is <em>viable</em> if every later square can still get the right number of
 * moves.
 *
 * <p>The patterns are worked out backwards from the end of the sweep. Which squares are joined by a path is ignored, so
 * this is much cheaper than the count itself.
 *
 * <p>The set is stored in blocks of 3^7 patterns. Most blocks are alike, and equal ones share one object. That shrinks
 * the sets for all the tours of a chessboard from a gigabyte to a few dozen megabytes.
 */
final class ViablePatterns {
    private static final int BLOCK_SIZE = 2187;

    private final List<BitSet> blocks = new ArrayList<>();
    private final int size;
    private final int finished;

    /** The hash code is kept, because a long board looks the same few sets up at every step. */
    private final int hash;

    private ViablePatterns(BitSet patterns, int finished) {
        Map<BitSet, BitSet> distinct = new HashMap<>();
        for (int first = 0; first < patterns.length(); first += BLOCK_SIZE) {
            blocks.add(distinct.computeIfAbsent(patterns.get(first, first + BLOCK_SIZE), Function.identity()));
        }
        size = patterns.cardinality();
        this.finished = finished;
        hash = 31 * patterns.hashCode() + finished;
    }

    static ViablePatterns atTheEnd(int pattern) {
        BitSet patterns = new BitSet();
        patterns.set(pattern);
        return new ViablePatterns(patterns, pattern);
    }

    int size() {
        return size;
    }

    /** Returns the lowest viable pattern from {@code from} on, or -1 if there is none. */
    int next(int from) {
        return next(from, Integer.MAX_VALUE);
    }

    /** Returns the lowest viable pattern from {@code from} on that is less than {@code limit}, or -1 if there is none. */
    int next(int from, int limit) {
        for (int block = from / BLOCK_SIZE; block < blocks.size() && block * BLOCK_SIZE < limit; block++) {
            int first = block * BLOCK_SIZE;
            int offset = blocks.get(block).nextSetBit(Math.max(0, from - first));
            if (offset >= 0) {
                return first + offset < limit ? first + offset : -1;
            }
        }
        return -1;
    }

    /** The pattern in which every later square has all its moves already, or -1 if there is none. */
    int finished() {
        return finished;
    }

    /** Given that these patterns are viable after a step, returns those that are viable before it. */
    ViablePatterns before(SweepStep step) {
        int earlier = -1;
        if (finished >= 0) {
            for (MoveChoice choice : step.choicesInto(finished)) {
                earlier = choice.addsNothing() ? finished - choice.patternDelta() : earlier;
            }
        }
        BitSet patterns = new BitSet();
        for (int block = 0; block < blocks.size(); block++) {
            BitSet offsets = blocks.get(block);
            for (int offset = offsets.nextSetBit(0); offset >= 0; offset = offsets.nextSetBit(offset + 1)) {
                int pattern = block * BLOCK_SIZE + offset;
                for (MoveChoice choice : step.choicesInto(pattern)) {
                    patterns.set(pattern - choice.patternDelta());
                }
            }
        }
        return new ViablePatterns(patterns, earlier);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ViablePatterns viable && finished == viable.finished && blocks.equals(viable.blocks);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
