package dev.boardwalk.domain.knight.build;

import java.util.Arrays;

/**
 * One side of the board, cut into parts. The root part holds the start. Whatever is awkward about the side's length
 * goes into it, so that the other parts suit blocks that can be spliced in.
 *
 * @param bounds where each part begins, and then where the last one ends
 * @param root the number of the root part
 */
@SuppressWarnings("ArrayRecordComponent")
record SidePartition(int[] bounds, int startPart) {
    private static final int USUAL_LENGTH = 8;
    private static final int SHORTEST_LENGTH = 6;

    /** The parts besides the root are even, and at least six long, so their blocks have closed tours. */
    static SidePartition evenParts(int length, int start) {
        int size = USUAL_LENGTH - length % 2;
        int from = Math.max(0, Math.min((start - size / 2) / 2 * 2, length - size));
        int to = length - (from + size) < SHORTEST_LENGTH ? length : from + size;
        return around(length, from < SHORTEST_LENGTH ? 0 : from, to, USUAL_LENGTH, SHORTEST_LENGTH);
    }

    /** The parts besides the root all have one length. */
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

    /** The last part takes what is too short to stand alone. */
    private static int[] beginnings(int from, int to, int usual, int shortest) {
        int[] beginnings = new int[to == from ? 0 : (to - from - shortest) / usual + 1];
        Arrays.setAll(beginnings, part -> from + part * usual);
        return beginnings;
    }

    int parts() {
        return bounds.length - 1;
    }

    /** The parts in an order in which each touches an earlier one: the root, those after it, then backwards. */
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
