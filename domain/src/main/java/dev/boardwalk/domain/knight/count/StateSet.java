package dev.boardwalk.domain.knight.count;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The states that some partial knight's tour reaches after one step of a {@link TourSweep}, which chooses the moves of
 * one square after another. A <em>state</em> is what the sweep remembers of a partial tour. Its <em>pattern</em> says
 * how many moves each square just ahead has, and its <em>pairing</em> says which of those squares are ends of the same
 * path. Unlike a {@link StateLayer}, the set has no counts.
 */
final class StateSet {
    /** The set before the first step, whose only state has no moves. */
    static final StateSet FIRST = new StateSet(new int[] {0}, new int[] {0, 1}, new long[] {0});

    private final int[] patterns;

    /** For each pattern, the index of its first pairing. One more entry marks the end of the last pattern's. */
    private final int[] starts;

    private final long[] pairings;
    private final int hash;

    /** A state, and the choice of moves that leads from it to a state of the next step. */
    record Predecessor(int pattern, long pairing, MoveChoice choice) {}

    /** Both patterns and pairings must be in ascending order, so that equal sets have equal arrays. */
    private StateSet(int[] patterns, int[] starts, long[] pairings) {
        this.patterns = patterns;
        this.starts = starts;
        this.pairings = pairings;
        hash = 31 * Arrays.hashCode(patterns) + Arrays.hashCode(pairings);
    }

    int size() {
        return pairings.length;
    }

    /** Returns the states that follow from these in one step, and whose patterns are viable. */
    StateSet after(SweepStep step, ViablePatterns viable) {
        int[] newPatterns = new int[viable.size()];
        int[] newStarts = new int[newPatterns.length + 1];
        long[] found = new long[size() + 1];
        int kept = 0;
        for (int pattern = viable.next(0); pattern >= 0; pattern = viable.next(pattern + 1)) {
            int end = newStarts[kept];
            for (MoveChoice choice : step.choicesInto(pattern)) {
                int source = Arrays.binarySearch(patterns, pattern - choice.patternDelta());
                if (source >= 0) {
                    found = found.length < end + size() ? Arrays.copyOf(found, 2 * end + size()) : found;
                    end = addResults(source, choice, pattern == viable.finished(), found, end);
                }
            }
            if (end > newStarts[kept]) {
                newPatterns[kept] = pattern;
                newStarts[kept + 1] = sortWithoutRepeats(found, newStarts[kept], end);
                kept++;
            }
        }
        return new StateSet(
                Arrays.copyOf(newPatterns, kept),
                Arrays.copyOf(newStarts, kept + 1),
                Arrays.copyOf(found, newStarts[kept]));
    }

    /** Appends what a choice makes of each pairing of one pattern, and returns the new end of the results. */
    private int addResults(int source, MoveChoice choice, boolean finished, long[] results, int from) {
        int end = from;
        for (int at = starts[source]; at < starts[source + 1]; at++) {
            long pairing = finished ? 0 : choice.apply(pairings[at]);
            // A path that is complete while other squares still need moves can never become a tour.
            if (pairing != MoveChoice.COMPLETE) {
                results[end++] = pairing;
            }
        }
        return end;
    }

    /** Sorts a range that is not empty, drops its repeated values, and returns its new end. */
    private static int sortWithoutRepeats(long[] values, int from, int to) {
        Arrays.sort(values, from, to);
        int end = from + 1;
        for (int at = end; at < to; at++) {
            if (values[at] != values[end - 1]) {
                values[end++] = values[at];
            }
        }
        return end;
    }

    /** Finds a state of this set that leads to the given one, which must be among those that {@link #after} returns. */
    Predecessor predecessor(SweepStep step, ViablePatterns viable, int pattern, long pairing) {
        for (MoveChoice choice : step.choicesInto(pattern)) {
            int source = Arrays.binarySearch(patterns, pattern - choice.patternDelta());
            if (source < 0) {
                continue;
            }
            for (int at = starts[source]; at < starts[source + 1]; at++) {
                if (pattern == viable.finished() || choice.apply(pairings[at]) == pairing) {
                    return new Predecessor(patterns[source], pairings[at], choice);
                }
            }
        }
        throw new IllegalArgumentException("No state leads to the pattern " + pattern);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StateSet set
                && Arrays.equals(patterns, set.patterns)
                && Arrays.equals(starts, set.starts)
                && Arrays.equals(pairings, set.pairings);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
