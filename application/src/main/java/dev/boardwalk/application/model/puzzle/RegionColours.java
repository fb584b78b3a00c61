package dev.boardwalk.application.model.puzzle;

import java.util.List;

/**
 * The colour of each region, so that region C looks the same on the screen and on paper. All are light enough for black
 * marks, and all are in the terminal's palette of 256.
 */
public final class RegionColours {
    private static final List<Integer> INDEXES = List.of(
            111, 216, 150, 183, 228, 210, 116, 253, 218, 180, 72, 140, 214, 195, 246, 168, 148, 39, 224, 121, 173, 105,
            142, 213, 44, 230);

    /** The palette has a cube of 6 x 6 x 6 colours from index 16, and then greys. */
    private static final int FIRST_OF_CUBE = 16;

    private static final int FIRST_GREY = 232;
    private static final List<Integer> CUBE_STEPS = List.of(0, 95, 135, 175, 215, 255);

    private RegionColours() {}

    public static int paletteIndex(int region) {
        return INDEXES.get(region);
    }

    /** The colour as {@code 0xRRGGBB}. */
    public static int rgb(int region) {
        int index = paletteIndex(region);
        if (index >= FIRST_GREY) {
            return (8 + 10 * (index - FIRST_GREY)) * 0x010101;
        }
        int inCube = index - FIRST_OF_CUBE;
        return CUBE_STEPS.get(inCube / 36) << 16 | CUBE_STEPS.get(inCube / 6 % 6) << 8 | CUBE_STEPS.get(inCube % 6);
    }
}
