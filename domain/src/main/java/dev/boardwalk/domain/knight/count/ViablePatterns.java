package dev.boardwalk.domain.knight.count;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The patterns that are worth keeping at one point of the sweep of {@link TourCount} or {@link TourSweep}, which
 * chooses the knight's moves of one square after another. A <em>pattern</em> is a number that says whether each square
 * just ahead has 0, 1 or 2 moves so far. It is <em>viable</em> if every later square can still get the right number of
 * moves.
 *
 * <p>The patterns are worked out backwards from the end of the sweep. Which squares are joined by a path is ignored, so
 * this is much cheaper than the count itself.
 */
final class ViablePatterns {
    private final BitSet patterns;
    private final int finished;

    /** The hash code is kept, because a long board looks the same few sets up at every step. */
    private final int hash;

    private ViablePatterns(BitSet patterns, int finished) {
        this.patterns = patterns;
        this.finished = finished;
        hash = 31 * patterns.hashCode() + finished;
    }

    static ViablePatterns atTheEnd(int pattern) {
        BitSet patterns = new BitSet();
        patterns.set(pattern);
        return new ViablePatterns(patterns, pattern);
    }

    /** The patterns from which every later square can still get the right number of moves. */
    BitSet patterns() {
        return patterns;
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
        return new ViablePatterns(step.before(patterns), earlier);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ViablePatterns viable
                && finished == viable.finished
                && patterns.equals(viable.patterns);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
