package dev.boardwalk.domain.knight.count;

import java.util.List;

/**
 * One way to finish a square, and what it does to a pairing. The moves so far form separate paths, and a pairing says
 * which loose ends belong to the same one: four bits a slot hold the slot's number XOR its partner's. They are 0 in
 * a slot that is no loose end, and in a <em>tail</em>, whose path leads to an end of the whole tour.
 */
final class Choice {
    /** No pairing looks like this. It stands for a path that has no loose end left. */
    static final long COMPLETE = 1;

    private static final long SLOT = 15;
    private static final int NEVER = -1;

    private final int shift;
    private final boolean idle;
    private final int one;
    private final int other;
    private final int oneMask;
    private final int otherMask;
    private final int oneIsTailAt;
    private final int otherIsTailAt;

    /** A slot that the square joins up, and whether a path already ends there. */
    record Arm(int slot, boolean loose) {}

    /** Joins two arms, or one arm to an end of the tour. Without arms, the square was finished already. */
    Choice(int shift, List<Arm> arms) {
        this.shift = shift;
        idle = arms.isEmpty();
        Arm first = idle ? new Arm(0, false) : arms.get(0);
        Arm second = arms.size() == 2 ? arms.get(1) : new Arm(first.slot(), false);
        one = first.slot();
        other = second.slot();
        oneMask = first.loose() ? (int) SLOT : 0;
        otherMask = second.loose() ? (int) SLOT : 0;
        oneIsTailAt = first.loose() ? 0 : NEVER;
        otherIsTailAt = second.loose() || arms.size() == 1 ? 0 : NEVER;
    }

    /** What it adds to a pattern. */
    int shift() {
        return shift;
    }

    boolean isIdle() {
        return idle;
    }

    long apply(long pairing) {
        if (idle) {
            return pairing;
        }
        int oneStep = (int) (pairing >>> (4 * one)) & oneMask;
        int otherStep = (int) (pairing >>> (4 * other)) & otherMask;
        int oneFar = one ^ oneStep;
        int otherFar = other ^ otherStep;
        boolean oneIsTail = oneStep == oneIsTailAt;
        boolean otherIsTail = otherStep == otherIsTailAt;
        if ((oneIsTail && otherIsTail) || (otherStep != 0 && otherFar == one)) {
            return COMPLETE;
        }
        long rest =
                pairing & ~(SLOT << (4 * one) | SLOT << (4 * other) | SLOT << (4 * oneFar) | SLOT << (4 * otherFar));
        long link = oneIsTail || otherIsTail ? 0 : oneFar ^ otherFar;
        return rest | link << (4 * oneFar) | link << (4 * otherFar);
    }
}
