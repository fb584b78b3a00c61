package dev.boardwalk.domain.knight.count;

import java.util.BitSet;

/**
 * The patterns that are worth keeping at one point of the sweep, because the rest of the board can still complete them.
 * They are worked out backwards from the end of the sweep. Pairings are ignored, so this is much cheaper than the count
 * itself.
 *
 * @param patterns the patterns from which every later square can still get the right number of moves
 * @param finished the pattern in which every later square has all its moves already, or -1 if there is none
 */
record ViablePatterns(BitSet patterns, int finished) {
    static ViablePatterns atTheEnd(int pattern) {
        BitSet patterns = new BitSet();
        patterns.set(pattern);
        return new ViablePatterns(patterns, pattern);
    }

    /** Given that these patterns are viable after a step, returns those that are viable before it. */
    ViablePatterns before(SweepStep step) {
        int earlier = -1;
        if (finished >= 0) {
            for (MoveChoice choice : step.choicesInto(finished)) {
                earlier = choice.addsNothing() ? finished - choice.patternDelta() : earlier;
            }
        }
        return new ViablePatterns(step.before(patterns), earlier);
    }
}
