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
record Cuts(int[] bounds, int root) {
    private static final int USUAL = 8;
    private static final int SHORTEST = 6;

    /** The parts besides the root are even, and at least six long, so their blocks have closed tours. */
    static Cuts even(int length, int start) {
        int size = USUAL - length % 2;
        int from = Math.max(0, Math.min((start - size / 2) / 2 * 2, length - size));
        int to = length - (from + size) < SHORTEST ? length : from + size;
        return around(length, from < SHORTEST ? 0 : from, to, USUAL, SHORTEST);
    }

    /** The parts besides the root all have one length. */
    static Cuts regular(int length, int start, int part, int shortestRoot) {
        int size = length < shortestRoot ? length : shortestRoot + (length - shortestRoot) % part;
        int from = Math.max(0, Math.min((start - size / 2) / part * part, length - size));
        return around(length, from, from + size, part, part);
    }

    private static Cuts around(int length, int rootFrom, int rootTo, int usual, int shortest) {
        int[] before = starts(0, rootFrom, usual, shortest);
        int[] after = starts(rootTo, length, usual, shortest);
        int[] bounds = Arrays.copyOf(before, before.length + after.length + 2);
        bounds[before.length] = rootFrom;
        System.arraycopy(after, 0, bounds, before.length + 1, after.length);
        bounds[bounds.length - 1] = length;
        return new Cuts(bounds, before.length);
    }

    /** The last part takes what is too short to stand alone. */
    private static int[] starts(int from, int to, int usual, int shortest) {
        int[] starts = new int[to == from ? 0 : (to - from - shortest) / usual + 1];
        Arrays.setAll(starts, part -> from + part * usual);
        return starts;
    }

    int parts() {
        return bounds.length - 1;
    }

    /** The parts in an order in which each touches an earlier one: the root, those after it, then backwards. */
    int outwards(int turn) {
        return root + turn < parts() ? root + turn : parts() - 1 - turn;
    }

    int from(int part) {
        return bounds[part];
    }

    int length(int part) {
        return bounds[part + 1] - bounds[part];
    }
}
