package dev.boardwalk.domain.knight.count;

import java.util.List;

/**
 * One way to finish a square, and what it does to a pairing. The moves so far form separate paths, and a pairing says
 * which loose ends belong to the same one: four bits a slot hold the slot's number XOR its partner's. They are 0 in
 * a slot that is no loose end, and in a <em>tail</em>, whose path leads to an end of the whole tour.
 */
final class MoveChoice {
    /** No pairing looks like this. It stands for a path that has no loose end left. */
    static final long COMPLETE = 1;

    private static final long SLOT_MASK = 15;
    private static final int NEVER = -1;

    private final int patternDelta;
    private final boolean addsNothing;
    private final int one;
    private final int other;
    private final int oneMask;
    private final int otherMask;
    private final int oneIsTailAt;
    private final int otherIsTailAt;

    /** A slot that the square joins up, and whether a path already ends there. */
    record Connection(int slot, boolean loose) {}

    /** Joins two arms, or one arm to an end of the tour. Without arms, the square was finished already. */
    MoveChoice(int patternDelta, List<Connection> connections) {
        this.patternDelta = patternDelta;
        addsNothing = connections.isEmpty();
        Connection first = addsNothing ? new Connection(0, false) : connections.get(0);
        Connection second = connections.size() == 2 ? connections.get(1) : new Connection(first.slot(), false);
        one = first.slot();
        other = second.slot();
        oneMask = first.loose() ? (int) SLOT_MASK : 0;
        otherMask = second.loose() ? (int) SLOT_MASK : 0;
        oneIsTailAt = first.loose() ? 0 : NEVER;
        otherIsTailAt = second.loose() || connections.size() == 1 ? 0 : NEVER;
    }

    /** What it adds to a pattern. */
    int patternDelta() {
        return patternDelta;
    }

    boolean addsNothing() {
        return addsNothing;
    }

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
}
