package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Counts the marks of design in some boards, which published puzzles have and random ones lack.
 *
 * @param largeRegions the regions of four or more squares, of which {@code symmetric} are so
 * @param repeating the boards with two regions of the same shape, of three or more squares
 * @param withTinyRegion the boards with a region of one or two squares
 */
public record DesignCounts(int largeRegions, int symmetric, int repeating, int withTinyRegion) {
    public static DesignCounts of(List<? extends PuzzleBoard> boards) {
        List<List<Figure>> shapes = boards.stream()
                .map(board -> IntStream.range(0, board.size())
                        .mapToObj(region -> Figure.ofRegion(board, region))
                        .toList())
                .toList();
        List<Figure> large = shapes.stream()
                .flatMap(List::stream)
                .filter(shape -> shape.squares().size() >= 4)
                .toList();
        return new DesignCounts(
                large.size(),
                (int) large.stream().filter(Figure::isSymmetric).count(),
                (int) shapes.stream().filter(DesignCounts::repeatsAShape).count(),
                (int) shapes.stream()
                        .filter(regions -> regions.stream()
                                .anyMatch(shape -> shape.squares().size() <= 2))
                        .count());
    }

    private static boolean repeatsAShape(List<Figure> regions) {
        return regions.stream()
                .anyMatch(shape -> shape.squares().size() >= 3
                        && regions.stream().filter(shape::isCongruentTo).count() > 1);
    }
}
