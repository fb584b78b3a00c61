package dev.boardwalk.domain.knight.count;

import java.util.BitSet;

/**
 * What the rest of the board asks of the patterns at one point of the sweep.
 *
 * @param viable the patterns from which every later square can still get its moves
 * @param finished the pattern in which they all have them, or -1 if there is none
 */
record ViablePatterns(BitSet patterns, int finished) {
    static ViablePatterns atTheEnd(int pattern) {
        BitSet patterns = new BitSet();
        patterns.set(pattern);
        return new ViablePatterns(patterns, pattern);
    }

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
