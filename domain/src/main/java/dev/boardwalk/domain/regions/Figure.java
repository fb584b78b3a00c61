package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.board.Symmetry;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A shape for a region, such as a letter or a staircase.
 *
 * @param squares its squares in reading order. The top one is in row 0, and the leftmost in column 0
 */
record Figure(List<Square> squares) {
    /** Each is drawn with a slash between its rows. */
    private static final List<Figure> DESIGNS = Stream.of(
                    "###/.#.",
                    "###/.#./.#.",
                    "#####/..#../..#..",
                    "#.#/###",
                    "#.#/#.#/###",
                    "#..#/####",
                    "#.#/###/#.#",
                    "###/.#./###",
                    "###/#../###/#../###",
                    "#.#/###/.#.",
                    ".#./###/.#.",
                    "#../#../###",
                    "#.../#.../#.../####",
                    "##./.##",
                    "##./.#./.##",
                    "#../##./.##",
                    "#../##./###",
                    "##../.##./..##",
                    "..#../.###./#####",
                    ".#./###/###",
                    "##/##",
                    "###/###",
                    "###",
                    "#./##",
                    "####",
                    "####/#..#/#..#/####",
                    "#####/#...#/#...#/#...#/#####",
                    "####/#..#/#..#")
            .map(Figure::drawnAs)
            .toList();

    private static final Map<Figure, List<Figure>> IMAGES = DESIGNS.stream()
            .collect(Collectors.toMap(
                    design -> design,
                    design -> Stream.of(Symmetry.values())
                            .map(design::image)
                            .distinct()
                            .toList()));

    Figure {
        int top = squares.stream().mapToInt(Square::row).min().orElseThrow();
        int left = squares.stream().mapToInt(Square::col).min().orElseThrow();
        squares = squares.stream()
                .map(square -> new Square(square.row() - top, square.col() - left))
                .sorted(Comparator.comparingInt(Square::row).thenComparingInt(Square::col))
                .toList();
    }

    /** The shape of one region of a board. */
    static Figure ofRegion(PuzzleBoard board, int region) {
        return new Figure(board.dimensions()
                .squares()
                .filter(square -> board.regionOf(square) == region)
                .toList());
    }

    /** The designs that leave most of a board of this size to the other regions. */
    static List<Figure> designsFor(int size) {
        return DESIGNS.stream()
                .filter(figure -> Math.max(figure.height(), figure.width()) <= (size + 1) / 2
                        && figure.squares.size() <= 2 * size - 2)
                .toList();
    }

    private static Figure drawnAs(String rows) {
        int width = (rows + "/").indexOf('/') + 1;
        return new Figure(IntStream.range(0, rows.length())
                .filter(at -> rows.charAt(at) == '#')
                .mapToObj(at -> new Square(at / width, at % width))
                .toList());
    }

    int height() {
        return squares.get(squares.size() - 1).row() + 1;
    }

    int width() {
        return squares.stream().mapToInt(Square::col).max().orElseThrow() + 1;
    }

    /** The different turns and mirror images of a design. */
    List<Figure> images() {
        return IMAGES.getOrDefault(this, List.of(this));
    }

    Figure image(Symmetry symmetry) {
        int side = Math.max(height(), width());
        return new Figure(
                squares.stream().map(square -> symmetry.apply(square, side)).toList());
    }

    /** Whether a mirror or a half turn leaves it unchanged. */
    boolean isSymmetric() {
        return Stream.of(Symmetry.values())
                .anyMatch(
                        symmetry -> symmetry != Symmetry.SAME && image(symmetry).equals(this));
    }

    /** Whether it is the same as another, up to turns and mirrors. */
    boolean isCongruentTo(Figure other) {
        return Stream.of(Symmetry.values()).anyMatch(symmetry -> image(symmetry).equals(other));
    }
}
