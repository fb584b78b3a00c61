package dev.boardwalk.domain.knight.build;

import java.util.Arrays;

/**
 * One side of the board, cut into parts. {@link TourBuilder} cuts both sides to get small blocks, whose knight's tours
 * it joins into one.
 *
 * <p>The <em>start part</em> holds the tour's first square. It also takes the length that is left over, so that the
 * other parts can have lengths whose blocks are easy to join. For example, a side of 23 with the start at 11 has the
 * bounds 0, 8, 15, 23, and its start part is the odd one in the middle.
 *
 * @param bounds where each part begins, followed by where the last one ends
 * @param startPart the number of the start part, from 0
 */
@SuppressWarnings("ArrayRecordComponent")
record SidePartition(int[] bounds, int startPart) {
    private static final int USUAL_LENGTH = 8;
    private static final int SHORTEST_LENGTH = 6;

    /**
     * Cuts a side so that all parts but the start part are even and at least six long. Their blocks then have closed
     * tours.
     */
    static SidePartition evenParts(int length, int start) {
        int size = USUAL_LENGTH - length % 2;
        int from = Math.max(0, Math.min((start - size / 2) / 2 * 2, length - size));
        int to = length - (from + size) < SHORTEST_LENGTH ? length : from + size;
        return around(length, from < SHORTEST_LENGTH ? 0 : from, to, USUAL_LENGTH, SHORTEST_LENGTH);
    }

    /** Cuts a side so that all parts but the start part have the length {@code part}. */
    static SidePartition equalParts(int length, int start, int part, int shortestStartPart) {
        int size = length < shortestStartPart ? length : shortestStartPart + (length - shortestStartPart) % part;
        int from = Math.max(0, Math.min((start - size / 2) / part * part, length - size));
        return around(length, from, from + size, part, part);
    }

    private static SidePartition around(int length, int startFrom, int startTo, int usual, int shortest) {
        int[] before = beginnings(0, startFrom, usual, shortest);
        int[] after = beginnings(startTo, length, usual, shortest);
        int[] bounds = Arrays.copyOf(before, before.length + after.length + 2);
        bounds[before.length] = startFrom;
        System.arraycopy(after, 0, bounds, before.length + 1, after.length);
        bounds[bounds.length - 1] = length;
        return new SidePartition(bounds, before.length);
    }

    /**
     * Returns where the parts of a range begin. A remainder that is too short to be a part is added to the last one.
     */
    private static int[] beginnings(int from, int to, int usual, int shortest) {
        int[] beginnings = new int[to == from ? 0 : (to - from - shortest) / usual + 1];
        Arrays.setAll(beginnings, part -> from + part * usual);
        return beginnings;
    }

    int parts() {
        return bounds.length - 1;
    }

    /**
     * Returns the part to visit at this step: first the start part, then the parts after it, and then those before it,
     * nearest first. In this order, each later part touches one that was visited earlier.
     */
    int outwards(int step) {
        return startPart + step < parts() ? startPart + step : parts() - 1 - step;
    }

    int from(int part) {
        return bounds[part];
    }

    int length(int part) {
        return bounds[part + 1] - bounds[part];
    }
}
