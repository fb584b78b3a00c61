package dev.boardwalk.domain.knight.count;

import java.util.BitSet;

/**
 * What the rest of the board asks of the patterns at one point of the sweep.
 *
 * @param viable the patterns from which every later square can still get its moves
 * @param finished the pattern in which they all have them, or -1 if there is none
 */
record Outlook(BitSet viable, int finished) {
    static Outlook atTheEnd(int pattern) {
        BitSet viable = new BitSet();
        viable.set(pattern);
        return new Outlook(viable, pattern);
    }

    Outlook before(SweepStep step) {
        int earlier = -1;
        if (finished >= 0) {
            for (Choice choice : step.choicesInto(finished)) {
                earlier = choice.isIdle() ? finished - choice.shift() : earlier;
            }
        }
        return new Outlook(step.before(viable), earlier);
    }
}
