package dev.boardwalk.adapter.files.read.screenshot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * An area of even colour in a screenshot of a puzzle, which is about as wide as it is high, and so may be a square of
 * the board. A player's mark on it, such as a crown or a cross, only makes a hole in it. {@link Lattice} finds the
 * board among the patches.
 *
 * @param x the middle of the smallest rectangle around it, like {@code y}
 * @param side the mean of that rectangle's width and height
 */
record Patch(double x, double y, double side) {
    private static final int SHORTEST_SIDE = 8;

    /**
     * Finds the patches by flood fill.
     *
     * @param edge a pixel lies on an edge if it differs by more than this from the next
     * @param reach each edge is widened by this many pixels on every side, which closes the gaps in a dashed line
     */
    static List<Patch> allIn(Pixels picture, int edge, int reach) {
        int width = picture.width();
        int end = width * (picture.height() + 1);
        // With this last bit set, clearing others never makes the set search for its new end.
        BitSet even = new BitSet();
        even.set(end);
        for (int y = 1; y < picture.height() - 1; y++) {
            even.set(y * width + 1, Math.max(y * width + 1, (y + 1) * width - 1));
        }
        for (int y = 1; y < picture.height() - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                int colour = picture.at(x, y);
                if (Pixels.difference(colour, picture.at(x + 1, y)) > edge
                        || Pixels.difference(colour, picture.at(x, y + 1)) > edge) {
                    for (int near = Math.max(0, y - reach); near <= Math.min(picture.height() - 1, y + reach); near++) {
                        even.clear(
                                near * width + Math.max(0, x - reach), near * width + Math.min(width, x + reach + 1));
                    }
                }
            }
        }
        List<Patch> patches = new ArrayList<>();
        for (int start = even.nextSetBit(0); start != end; start = even.nextSetBit(start)) {
            fill(even, start, width).ifPresent(patches::add);
        }
        return patches;
    }

    /** Takes one connected area out of {@code even}, a run of pixels at a time. The picture's rim is never in it. */
    private static Optional<Patch> fill(BitSet even, int start, int width) {
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        long area = 0;
        Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            int pixel = waiting.pop();
            if (!even.get(pixel)) {
                continue;
            }
            int from = even.previousClearBit(pixel) + 1;
            int to = even.nextClearBit(pixel);
            even.clear(from, to);
            area += to - from;
            xs.accept(from % width);
            xs.accept((to - 1) % width);
            ys.accept(from / width);
            for (int offset : new int[] {-width, width}) {
                for (int next = from + offset; next < to + offset; next++) {
                    if (even.get(next) && (next == from + offset || !even.get(next - 1))) {
                        waiting.push(next);
                    }
                }
            }
        }
        int across = xs.getMax() - xs.getMin() + 1;
        int down = ys.getMax() - ys.getMin() + 1;
        boolean isSquare = Math.min(across, down) >= Math.max(SHORTEST_SIDE, 0.75 * Math.max(across, down))
                && 3 * area >= (long) across * down;
        return isSquare
                ? Optional.of(new Patch(xs.getMin() + across / 2.0, ys.getMin() + down / 2.0, (across + down) / 2.0))
                : Optional.empty();
    }

    double distanceTo(Patch other) {
        return Math.max(Math.abs(x - other.x), Math.abs(y - other.y));
    }
}
