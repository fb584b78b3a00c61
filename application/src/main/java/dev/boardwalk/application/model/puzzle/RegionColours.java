package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The colour of each region of one board, which is the same on the screen and on paper. Neighbouring regions get colours
 * that are far apart. All are light enough for black marks, and all are in the terminal's palette of 256.
 */
public final class RegionColours {
    private static final List<Integer> INDEXES = List.of(
            111, 216, 150, 183, 228, 210, 116, 253, 218, 180, 72, 140, 214, 195, 246, 168, 148, 39, 224, 121, 173, 105,
            142, 213, 44, 230);

    private static final int SPARE = 2;

    /** A blocked square is dark grey. */
    private static final int BLOCKED = 240;

    /** The palette has a cube of 6 x 6 x 6 colours from index 16, and then greys. */
    private static final int FIRST_OF_CUBE = 16;

    private static final int FIRST_GREY = 232;
    private static final List<Integer> CUBE_STEPS = List.of(0, 95, 135, 175, 215, 255);

    /** For each two places in {@link #INDEXES}, how much it hurts if regions of those colours meet. */
    private static final double[][] LIKENESS = INDEXES.stream()
            .map(one -> INDEXES.stream()
                    .mapToDouble(other -> one.equals(other) ? 0 : Math.pow(distance(rgbOf(one), rgbOf(other)), -4))
                    .toArray())
            .toArray(double[][]::new);

    /** For each region, the place of its colour in {@link #INDEXES}. The unused colours come after those. */
    private final int[] places;

    private final boolean[][] meet;

    /** A board of N regions draws on the first N colours and a few spare ones. They are swapped in pairs for as long as that takes like ones apart. */
    public RegionColours(PuzzleBoard board) {
        int size = board.size();
        int colours = Math.min(INDEXES.size(), size + SPARE);
        int turn = Math.floorMod(board.regions().hashCode(), size);
        places = IntStream.range(0, colours)
                .map(region -> region < size ? (region + turn) % size : region)
                .toArray();
        meet = new boolean[colours][colours];
        List<Integer> regions = board.regions();
        for (int square = 0; square < regions.size(); square++) {
            for (int other : new int[] {square % size == 0 ? -1 : square - 1, square - size}) {
                if (other >= 0
                        && regions.get(square) != PuzzleBoard.NO_REGION
                        && regions.get(other) != PuzzleBoard.NO_REGION) {
                    meet[regions.get(square)][regions.get(other)] = true;
                    meet[regions.get(other)][regions.get(square)] = true;
                }
            }
        }
        // The largest region meets nearly all others. If it were swapped too, it would have the same colour on every
        // board.
        int largest = IntStream.range(0, size)
                .boxed()
                .max(Comparator.comparingInt(region -> Collections.frequency(regions, region)))
                .orElseThrow();
        boolean hasImproved = true;
        while (hasImproved) {
            hasImproved = false;
            for (int pair = 0; pair < size * colours; pair++) {
                hasImproved |=
                        pair / size != largest && pair % size != largest && swapIfBetter(pair / size, pair % size);
            }
        }
    }

    private boolean swapIfBetter(int one, int other) {
        double before = likenessAround(one) + likenessAround(other);
        swap(one, other);
        // The margin keeps rounding errors from swapping two colours back and forth.
        boolean isBetter = likenessAround(one) + likenessAround(other) < 0.999 * before;
        if (!isBetter) {
            swap(one, other);
        }
        return isBetter;
    }

    private void swap(int one, int other) {
        int place = places[one];
        places[one] = places[other];
        places[other] = place;
    }

    private double likenessAround(int region) {
        double sum = 0;
        for (int other = 0; other < places.length; other++) {
            sum += meet[region][other] ? LIKENESS[places[region]][places[other]] : 0;
        }
        return sum;
    }

    /** How different two colours look. The eye tells greens apart best. */
    public static double distance(int one, int other) {
        return Math.sqrt(2 * Math.pow((one >> 16) - (other >> 16), 2)
                + 4 * Math.pow((one >> 8 & 0xFF) - (other >> 8 & 0xFF), 2)
                + 2 * Math.pow((one & 0xFF) - (other & 0xFF), 2));
    }

    /** The number of the region's colour, from 0, for a terminal that has its own few colours. */
    public int number(int region) {
        return places[region];
    }

    public int paletteIndex(int region) {
        return region == PuzzleBoard.NO_REGION ? BLOCKED : INDEXES.get(places[region]);
    }

    /** The colour as {@code 0xRRGGBB}. */
    public int rgb(int region) {
        return rgbOf(paletteIndex(region));
    }

    private static int rgbOf(int index) {
        if (index >= FIRST_GREY) {
            return (8 + 10 * (index - FIRST_GREY)) * 0x010101;
        }
        int inCube = index - FIRST_OF_CUBE;
        return CUBE_STEPS.get(inCube / 36) << 16 | CUBE_STEPS.get(inCube / 6 % 6) << 8 | CUBE_STEPS.get(inCube % 6);
    }
}
