package dev.boardwalk.domain.knight.count;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to give a square the moves that it still needs, in the square-by-square sweep by which {@link TourCount}
 * counts knight's tours. The moves chosen so far form separate paths. Each unvisited square that they can reach has a
 * numbered <em>slot</em>, and is a <em>loose end</em> if it has exactly one move.
 *
 * <p>A choice adds a fixed number to the <em>pattern</em>, which holds each slot's number of moves as a digit in base
 * 3. {@link #apply} works out what it does to the pairing.
 *
 * <p>A <em>pairing</em> says which loose ends belong to the same path. It is a long with four bits for each slot, which
 * hold the slot's number XOR its partner's. If slots 1 and 2 are paired, both hold 3. The bits are 0 for a slot that is
 * not a loose end. They are also 0 for a <em>tail</em>, which is a loose end whose path leads to an end of the whole
 * tour.
 */
final class MoveChoice {
    /**
     * Stands for a path that has no loose end left, because it became a loop or joined both ends of the tour. No real
     * pairing has this value, since two partners always hold the same bits.
     */
    static final long COMPLETE = 1;

    private static final long SLOT_MASK = 15;
    private static final int NEVER = -1;

    private final int patternDelta;
    private final int targets;
    private final boolean addsNothing;
    private final int one;
    private final int other;
    /** All four bits if the slot is a loose end already. Otherwise it is 0, which makes the slot its own far end. */
    private final int oneMask;

    private final int otherMask;
    /** The value of the slot's bits that marks a tail: 0, or {@link #NEVER} if the slot cannot be one. */
    private final int oneIsTailAt;

    private final int otherIsTailAt;

    /** Made when first needed. See {@link #changes}. */
    private volatile long @Nullable [] changes;

    /** A slot that the swept square links up, and whether a path already ends there. */
    record Connection(int slot, boolean loose) {}

    /**
     * Makes a choice that links two slots through the square, or links one slot to an end of the tour on the square.
     * With no connections, the square has both its moves already.
     */
    MoveChoice(int patternDelta, int targets, List<Connection> connections) {
        this.targets = targets;
        this.patternDelta = patternDelta;
        addsNothing = connections.isEmpty();
        Connection first = addsNothing ? new Connection(0, /* loose= */ false) : connections.get(0);
        Connection second = connections.size() == 2 ? connections.get(1) : new Connection(first.slot(), false);
        one = first.slot();
        other = second.slot();
        oneMask = first.loose() ? (int) SLOT_MASK : 0;
        otherMask = second.loose() ? (int) SLOT_MASK : 0;
        oneIsTailAt = first.loose() ? 0 : NEVER;
        otherIsTailAt = second.loose() || connections.size() == 1 ? 0 : NEVER;
    }

    /** The number that this choice adds to a pattern. */
    int patternDelta() {
        return patternDelta;
    }

    /** One bit for each later neighbour of the square, which is set if this choice moves to it. */
    int targets() {
        return targets;
    }

    boolean addsNothing() {
        return addsNothing;
    }

    /**
     * Returns the pairing after this choice, or {@link #COMPLETE}. Linking two paths makes their far ends partners. If
     * one path was a tail, the other's far end becomes the tail.
     */
    long apply(long pairing) {
        if (addsNothing) {
            return pairing;
        }
        int oneXor = (int) (pairing >>> (4 * one)) & oneMask;
        int otherXor = (int) (pairing >>> (4 * other)) & otherMask;
        int oneFar = one ^ oneXor;
        int otherFar = other ^ otherXor;
        boolean oneIsTail = oneXor == oneIsTailAt;
        boolean otherIsTail = otherXor == otherIsTailAt;
        if ((oneIsTail && otherIsTail) || (otherXor != 0 && otherFar == one)) {
            return COMPLETE;
        }
        long rest = pairing
                & ~(SLOT_MASK << (4 * one)
                        | SLOT_MASK << (4 * other)
                        | SLOT_MASK << (4 * oneFar)
                        | SLOT_MASK << (4 * otherFar));
        long link = oneIsTail || otherIsTail ? 0 : oneFar ^ otherFar;
        return rest | link << (4 * oneFar) | link << (4 * otherFar);
    }

    /** Does what {@link #apply(long)} does, but faster, given this choice's {@link #changes}. */
    long apply(long pairing, long[] table) {
        long change =
                table[((int) (pairing >>> (4 * one)) & oneMask) << 4 | ((int) (pairing >>> (4 * other)) & otherMask)];
        return change == COMPLETE ? COMPLETE : pairing ^ change;
    }

    /**
     * What this choice changes depends only on the bits of its two slots. So a table holds, for each value of those
     * eight bits, the bits that the choice flips, or {@link #COMPLETE}.
     */
    long[] changes() {
        long[] table = changes;
        if (table == null) {
            table = new long[(oneMask << 4 | otherMask) + 1];
            for (int bits = 0; bits < table.length; bits++) {
                long pairing = PairingCode.path(one, bits >> 4) | PairingCode.path(other, bits & otherMask);
                long after = apply(pairing);
                table[bits] = after == COMPLETE ? COMPLETE : pairing ^ after;
            }
            changes = table;
        }
        return table;
    }
}
