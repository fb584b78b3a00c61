package dev.boardwalk.adapter.tui.look;

import java.util.List;
import java.util.Map;

/** Holds the pictures of pieces, marks and digits. In each, a space separates the rows and # is a filled pixel. */
final class PixelArt {
    /** The pictures of each glyph go from large to small. */
    static final Map<Glyph, List<String>> GLYPHS = Map.of(
            Glyph.QUEEN,
            List.of(
                    ".....#..... #...###...# ##...#...## .##.###.##. .#########. ..#######.. ...#####... ...#####..."
                            + " ..#######.. .#########.",
                    "....#.... #..###..# ##.###.## .#######. ..#####.. ...###... ..#####.. .#######.",
                    "...#... #..#..# ##.#.## .#####. ..###.. .#####.",
                    "...#... .#.#.#. .#####. ..###.. .#####."),
            Glyph.KNIGHT,
            List.of(
                    ".....#.#... ....#####.. ..###.####. .#########. ####.###### ###..###### ....######. ...#######."
                            + " ..########. .##########",
                    "....#.#.. ..#####.. .##.####. ########. ##..####. ...#####. ..######. .########",
                    "...#.#. ..####. .##.### ####### ##..### ...#### ..#####",
                    "....#.. ..####. .#####. ...###. ..####."),
            Glyph.ATTACKED,
            List.of("#...# .#.#. ..#.. .#.#. #...#", "#.# .#. #.#"),
            Glyph.TARGET,
            List.of(".###. ##### ##### .###.", "### ###"),
            Glyph.BLOCKED,
            List.of(".#.#. ##### .#.#. ##### .#.#."));

    static final Map<Character, String> DIGITS = Map.ofEntries(
            Map.entry('0', "### #.# #.# #.# ###"),
            Map.entry('1', ".#. ##. .#. .#. ###"),
            Map.entry('2', "### ..# ### #.. ###"),
            Map.entry('3', "### ..# .## ..# ###"),
            Map.entry('4', "#.# #.# ### ..# ..#"),
            Map.entry('5', "### #.. ### ..# ###"),
            Map.entry('6', "### #.. ### #.# ###"),
            Map.entry('7', "### ..# ..# ..# ..#"),
            Map.entry('8', "### #.# ### #.# ###"),
            Map.entry('9', "### #.# ### ..# ###"),
            Map.entry('-', "... ... ### ... ..."),
            Map.entry(':', ". # . # ."));

    private PixelArt() {}

    static List<String> rows(String picture) {
        return List.of(picture.split(" "));
    }
}
