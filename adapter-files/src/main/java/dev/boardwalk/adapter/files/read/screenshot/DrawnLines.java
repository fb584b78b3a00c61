package dev.boardwalk.adapter.files.read.screenshot;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.regions.Enclosures;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Measures the lines between the squares of a board in a screenshot. A line's weight is its width in pixels times its
 * contrast, so a thick black border weighs far more than a thin grey line.
 */
record DrawnLines(BoardPicture picture) {
    /** A line is looked for this far on either side of where it should be, as a share of a square. */
    private static final double REACH = 0.2;

    private static final double[] ALONG_A_SIDE = {-0.3, -0.15, 0, 0.15, 0.3};

    /** The lightest border must weigh this many times as much as the heaviest thin line. */
    private static final double LEAST_CONTRAST = 1.3;

    /** A lighter line than this is noise. */
    static final double FAINTEST = 12;

    /** The line between two neighbouring squares, which are numbered in reading order. */
    private record Side(int one, int other) {}

    /** Returns each square's region, or nothing unless thick borders enclose as many regions as there are rows, with no border inside one. */
    Optional<List<Integer>> regions() {
        int size = picture.size();
        Map<Side, Double> weights = weights();
        double[] sorted =
                weights.values().stream().mapToDouble(weight -> weight).sorted().toArray();
        for (int i = 1; i < sorted.length; i++) {
            double lightestBorder = sorted[i];
            if (lightestBorder >= LEAST_CONTRAST * Math.max(FAINTEST, sorted[i - 1])) {
                List<Integer> regions = Enclosures.of(
                        size, (one, other) -> weights.getOrDefault(new Side(one, other), 0.0) >= lightestBorder);
                boolean hasBorderInside = weights.entrySet().stream()
                        .anyMatch(side -> side.getValue() >= lightestBorder
                                && regions.get(side.getKey().one())
                                        .equals(regions.get(side.getKey().other())));
                if (Set.copyOf(regions).size() == size && !hasBorderInside) {
                    return Optional.of(regions);
                }
            }
        }
        return Optional.empty();
    }

    /** The weight of a line within a region. Most lines are such. */
    double thinWeight() {
        double[] sorted = weights().values().stream()
                .mapToDouble(weight -> weight)
                .sorted()
                .toArray();
        return sorted[sorted.length / 4];
    }

    private Map<Side, Double> weights() {
        int size = picture.size();
        Map<Side, Double> weights = new HashMap<>();
        Dimensions.square(size).squares().forEach(square -> {
            int index = square.row() * size + square.col();
            if (square.col() < size - 1) {
                weights.put(new Side(index, index + 1), weightOfSide(square.row(), square.col() + 0.5, true));
            }
            if (square.row() < size - 1) {
                weights.put(new Side(index, index + size), weightOfSide(square.row() + 0.5, square.col(), false));
            }
        });
        return weights;
    }

    /** The median of several places, so that a mark which reaches over the line does not count. */
    private double weightOfSide(double row, double col, boolean isUpright) {
        return DoubleStream.of(ALONG_A_SIDE)
                .map(along -> isUpright ? weightAt(row + along, col, true) : weightAt(row, col + along, false))
                .sorted()
                .toArray()[ALONG_A_SIDE.length / 2];
    }

    /** Goes across a line, and sums how far each pixel lies outside the range between the colours on its two sides. */
    double weightAt(double row, double col, boolean isUpright) {
        double pitch =
                isUpright ? picture.lattice().pitchX() : picture.lattice().pitchY();
        int reach = (int) Math.ceil(REACH * pitch);
        int[] across = IntStream.rangeClosed(-reach, reach)
                .map(step -> isUpright ? picture.at(row, col + step / pitch) : picture.at(row + step / pitch, col))
                .toArray();
        int before = brightness(across[0]);
        int after = brightness(across[across.length - 1]);
        return IntStream.of(across)
                .map(DrawnLines::brightness)
                .map(light -> Math.max(Math.min(before, after) - light, light - Math.max(before, after)))
                .filter(contrast -> contrast > FAINTEST / 2)
                .sum();
    }

    static int brightness(int colour) {
        return ((colour >> 16 & 0xFF) + 2 * (colour >> 8 & 0xFF) + (colour & 0xFF)) / 4;
    }
}
