package dev.boardwalk.adapter.files.read.screenshot;

import dev.boardwalk.domain.board.Square;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Where a board's squares lie in a screenshot of a puzzle. A {@link Patch} is an area of even colour that may be a square. A
 * lattice is a group of patches that have the same size and stand in rows and columns. Squares
 * that gave no patch do no harm, as long as each outer row and column has one.
 *
 * @param left the x of the middle of the first column, as {@code top} is the y of the first row's
 * @param pitchX the distance from one column to the next, as {@code pitchY} is that between rows
 * @param patches how many of the squares were seen
 */
record Lattice(int rows, int cols, double left, double top, double pitchX, double pitchY, int patches) {
    private static final int FEWEST_PATCHES = 9;

    /** Only the largest patches are compared with each other, which keeps a busy picture quick. */
    private static final int MOST_PATCHES = 2000;

    /** How far a patch's size or place may be off, as a share of a square. Thick borders make squares unequal. */
    private static final double TOLERANCE = 0.22;

    /** Returns the lattices that the patches form. Where several overlap, only the one whose patches cover most is kept. */
    static List<Lattice> among(List<Patch> all) {
        List<Patch> largest = all.stream()
                .sorted(Comparator.comparingDouble(Patch::side).reversed())
                .limit(MOST_PATCHES)
                .toList();
        List<Lattice> kept = new ArrayList<>();
        largest.stream()
                .map(patch -> Math.round(patch.side()))
                .distinct()
                .map(side -> largest.stream()
                        .filter(patch -> Math.abs(patch.side() - side) <= TOLERANCE * side)
                        .toList())
                .filter(alike -> alike.size() >= FEWEST_PATCHES)
                .distinct()
                .flatMap(alike -> groups(alike).stream())
                .sorted(Comparator.comparingDouble(group -> -group.keySet().stream()
                        .mapToDouble(patch -> patch.side() * patch.side())
                        .sum()))
                .map(Lattice::fitted)
                .filter(lattice -> lattice.rows() > 1 && lattice.cols() > 1)
                .forEachOrdered(lattice -> {
                    if (kept.stream().noneMatch(lattice::overlaps)) {
                        kept.add(lattice);
                    }
                });
        return kept;
    }

    /** The x of a place that is so many columns to the right of the middle of the first. */
    double x(double col) {
        return left + col * pitchX;
    }

    double y(double row) {
        return top + row * pitchY;
    }

    boolean overlaps(Lattice other) {
        return left <= other.x(other.cols - 1)
                && other.left <= x(cols - 1)
                && top <= other.y(other.rows - 1)
                && other.top <= y(rows - 1);
    }

    /** Gives each patch its row and column in its group, counted from any one patch of the group. */
    private static List<Map<Patch, Square>> groups(List<Patch> patches) {
        double[] toNearest = patches.stream()
                .mapToDouble(patch -> patches.stream()
                        .filter(other -> !other.equals(patch))
                        .mapToDouble(patch::distanceTo)
                        .min()
                        .orElse(patch.side()))
                .sorted()
                .toArray();
        double pitch = toNearest[toNearest.length / 2];
        List<Patch> unplaced = new ArrayList<>(patches);
        List<Map<Patch, Square>> groups = new ArrayList<>();
        while (unplaced.size() >= FEWEST_PATCHES) {
            groups.add(takeGroup(unplaced, pitch));
        }
        return groups.stream().filter(group -> group.size() >= FEWEST_PATCHES).toList();
    }

    /** Places each patch from one beside it, so that a small error in the pitch does not add up across the board. */
    private static Map<Patch, Square> takeGroup(List<Patch> unplaced, double pitch) {
        Map<Patch, Square> group = new LinkedHashMap<>();
        Deque<Map.Entry<Patch, Square>> waiting =
                new ArrayDeque<>(List.of(Map.entry(unplaced.remove(0), new Square(0, 0))));
        while (!waiting.isEmpty()) {
            Map.Entry<Patch, Square> known = waiting.remove();
            group.put(known.getKey(), known.getValue());
            for (Iterator<Patch> others = unplaced.iterator(); others.hasNext(); ) {
                Patch other = others.next();
                double down = (other.y() - known.getKey().y()) / pitch;
                double across = (other.x() - known.getKey().x()) / pitch;
                if (isNearAndWhole(down) && isNearAndWhole(across)) {
                    others.remove();
                    waiting.add(Map.entry(
                            other,
                            new Square(
                                    known.getValue().row() + (int) Math.round(down),
                                    known.getValue().col() + (int) Math.round(across))));
                }
            }
        }
        return group;
    }

    private static boolean isNearAndWhole(double steps) {
        return Math.abs(steps) < 1.5 && Math.abs(steps - Math.rint(steps)) <= TOLERANCE;
    }

    private static Lattice fitted(Map<Patch, Square> group) {
        NavigableMap<Integer, Double> xs = meanByLine(group, Square::col, Patch::x);
        NavigableMap<Integer, Double> ys = meanByLine(group, Square::row, Patch::y);
        int cols = xs.lastKey() - xs.firstKey() + 1;
        int rows = ys.lastKey() - ys.firstKey() + 1;
        double left = xs.firstEntry().getValue();
        double top = ys.firstEntry().getValue();
        return new Lattice(
                rows,
                cols,
                left,
                top,
                (xs.lastEntry().getValue() - left) / (cols - 1),
                (ys.lastEntry().getValue() - top) / (rows - 1),
                group.size());
    }

    private static NavigableMap<Integer, Double> meanByLine(
            Map<Patch, Square> group, Function<Square, Integer> line, ToDoubleFunction<Patch> place) {
        return group.entrySet().stream()
                .collect(Collectors.groupingBy(
                        entry -> line.apply(entry.getValue()),
                        TreeMap::new,
                        Collectors.averagingDouble(entry -> place.applyAsDouble(entry.getKey()))));
    }
}
