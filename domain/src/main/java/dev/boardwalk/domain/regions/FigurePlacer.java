package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.board.Symmetry;
import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Gives about half of the regions of a new one-star puzzle the shape of a {@link Figure}, as setters do before they fill
 * in the rest. It first places pairs that mirror each other across the board, then copies of one shape, and then single figures.
 *
 * <p>A figure must cover exactly one queen of the solution, and takes its other squares from the background. What it cuts off from the background, as a frame does, must go to a queen that is cut off too.
 */
final class FigurePlacer {
    /** Left and right is here twice, because people notice that likeness most. */
    private static final List<Symmetry> MIRRORS = List.of(
            Symmetry.LEFT_RIGHT,
            Symmetry.LEFT_RIGHT,
            Symmetry.TOP_BOTTOM,
            Symmetry.HALF_TURN,
            Symmetry.FALLING_DIAGONAL);

    private static final int SHAPES_TRIED = 6;
    private static final int PLACES_TRIED = 4;

    private final PartialRegions board;
    private final RandomGenerator random;
    private final Level level;
    private final int size;
    private final List<Figure> designs;
    private int placed;

    private FigurePlacer(PartialRegions board, Level level, RandomGenerator random) {
        this.board = board;
        this.level = level;
        this.random = random;
        size = board.size();
        designs = Figure.designsFor(size);
    }

    /** The board's regions must be their queens' squares alone, but for its background. The level's reasoning still solves the board afterwards. */
    static void place(PartialRegions board, int wanted, Level level, RandomGenerator random) {
        new FigurePlacer(board, level, random).placeAll(wanted);
    }

    private void placeAll(int wanted) {

        Symmetry mirror = MIRRORS.get(random.nextInt(MIRRORS.size()));
        for (int tries = 0; tries < SHAPES_TRIED && placed + 2 <= wanted; tries++) {
            placeMirrored(randomDesign(), mirror);
        }
        for (int tries = 0; tries < SHAPES_TRIED && placed < wanted; tries++) {
            Figure figure = randomDesign();
            boolean fits = placeAlone(figure);
            while (fits && placed < wanted) {
                fits = placeAlone(figure);
            }
        }
    }

    /** It takes the larger of two, because small figures fit more often, and would otherwise be all that is seen. */
    private Figure randomDesign() {
        Figure one = designs.get(random.nextInt(designs.size()));
        Figure other = designs.get(random.nextInt(designs.size()));
        return one.squares().size() >= other.squares().size() ? one : other;
    }

    private void placeMirrored(Figure figure, Symmetry mirror) {
        int tried = 0;
        for (int[] squares : places(figure)) {
            int[] image = new int[squares.length];
            for (int index = 0; index < image.length; index++) {
                Square mirrored = mirror.apply(new Square(squares[index] / size, squares[index] % size), size);
                image[index] = mirrored.row() * size + mirrored.col();
            }
            if (regionOfOnlyQueen(image) != PartialRegions.NONE
                    && (tryToFix(squares, image) || ++tried == PLACES_TRIED)) {
                return;
            }
        }
    }

    private boolean placeAlone(Figure figure) {
        return places(figure).stream().limit(PLACES_TRIED).anyMatch(this::tryToFix);
    }

    /** The sets of squares on which some image of the figure covers one queen, in a random order. */
    private List<int[]> places(Figure figure) {
        List<int[]> places = new ArrayList<>();
        for (Figure image : figure.images()) {
            int[] offsets = new int[image.squares().size()];
            Arrays.setAll(
                    offsets,
                    index -> image.squares().get(index).row() * size
                            + image.squares().get(index).col());
            int lastLeft = size - image.width();
            int[] squares = new int[offsets.length];
            for (int corner = 0; corner < (size + 1 - image.height()) * size; corner++) {
                for (int index = 0; index < offsets.length; index++) {
                    squares[index] = corner + offsets[index];
                }
                if (corner % size <= lastLeft && regionOfOnlyQueen(squares) != PartialRegions.NONE) {
                    places.add(squares.clone());
                }
            }
        }
        return IntStream.of(RegionSeeds.shuffled(places.size(), random))
                .mapToObj(places::get)
                .toList();
    }

    /** Returns {@code NONE} unless the squares are free but for one queen, whose region is no figure yet. */
    private int regionOfOnlyQueen(int[] squares) {
        int found = PartialRegions.NONE;
        for (int square : squares) {
            if (!board.isFree(square)) {
                if (found != PartialRegions.NONE || board.area(board.regionAt(square)) > 1) {
                    return PartialRegions.NONE;
                }
                found = board.regionAt(square);
            }
        }
        return found;
    }

    /** Makes a fixed region of each set of squares, or leaves the board as it was. */
    private boolean tryToFix(int[]... figures) {
        int[] before = new int[size * size];
        Arrays.setAll(before, board::regionAt);
        int[] regions = new int[figures.length];
        boolean fits = true;
        for (int index = 0; index < figures.length && fits; index++) {
            regions[index] = regionOfOnlyQueen(figures[index]);
            fits = regions[index] != PartialRegions.NONE;
            for (int at = 0; at < figures[index].length && fits; at++) {
                board.assign(figures[index][at], regions[index]);
            }
        }
        if (fits && givesAwayWhatIsCutOff(regions) && leavesRoomToGrow() && Grader.solves(board, level)) {
            IntStream.of(regions).forEach(region -> board.setFixed(region, true));
            placed += figures.length;
            return true;
        }
        for (int square = 0; square < before.length; square++) {
            if (board.regionAt(square) != before[square]) {
                board.assign(square, before[square]);
            }
        }
        return false;
    }

    /** Returns false if some squares are left that only figures surround. */
    private boolean givesAwayWhatIsCutOff(int[] newFigures) {
        int[] cutOff = board.cutOff(board.background());
        boolean hasGiven = cutOff.length <= 2 * size;
        while (hasGiven) {
            hasGiven = false;
            for (int square : cutOff) {
                for (int neighbour : board.neighbours(square)) {
                    int region = board.regionAt(neighbour);
                    if (board.isFree(square)
                            && region != board.background()
                            && !board.isFixed(region)
                            && region != newFigures[0]
                            && region != newFigures[newFigures.length - 1]) {
                        board.assign(square, region);
                        hasGiven = true;
                    }
                }
            }
        }
        return IntStream.of(cutOff).noneMatch(board::isFree);
    }

    /** A region that is still too small needs a free square beside it. */
    private boolean leavesRoomToGrow() {
        return board.squaresOfRegionsSmallerThan(BorderShifter.fewestSquares(size, level)).stream()
                .allMatch(square -> IntStream.of(board.neighbours(square)).anyMatch(board::isFree));
    }
}
