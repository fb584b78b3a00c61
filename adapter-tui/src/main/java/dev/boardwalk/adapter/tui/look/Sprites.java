package dev.boardwalk.adapter.tui.look;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Draws pieces and numbers as small pictures, for squares that are several lines high. The pictures are made of half
 * blocks (▀ and ▄), so a line of text holds two rows of pixels.
 */
public final class Sprites {
    /** The pictures go from large to small. In each, a space separates the rows and # is a filled pixel. */
    private static final List<String> QUEENS = List.of(
            "....#.... #..###..# ##.###.## .#######. ..#####.. ...###... ..#####.. .#######.",
            "#..#..# ##.#.## .#####. ..###.. ..###.. .#####.",
            "#.#.# ##### .###. #####");

    private static final List<String> KNIGHTS = List.of(
            "....#.#.. ..#####.. .##.####. ########. ##..####. ...#####. ..######. .########",
            "...#.#. .#####. ##.###. ######. ...###. .######",
            "..##. ####. ..##. .####");
    private static final List<String> DIGITS = List.of(
            "### #.# #.# #.# ###",
            ".#. ##. .#. .#. ###",
            "### ..# ### #.. ###",
            "### ..# .## ..# ###",
            "#.# #.# ### ..# ..#",
            "### #.. ### ..# ###",
            "### #.. ### #.# ###",
            "### ..# ..# ..# ..#",
            "### #.# ### #.# ###",
            "### #.# ### ..# ###");
    private static final List<String> ASCII_QUEEN = List.of("\\^^^/", " |Q| ", "/___\\");
    private static final List<String> ASCII_KNIGHT = List.of(" _/\\ ", "<_N |", " /__\\");

    private Sprites() {}

    /**
     * Returns the lines of the largest picture of a piece that fits a square with a margin. It returns nothing if the
     * plain glyph should be drawn instead.
     */
    public static Optional<List<String>> of(Glyph glyph, int width, int height, Look look) {
        if ((glyph != Glyph.QUEEN && glyph != Glyph.KNIGHT) || height < 3) {
            return Optional.empty();
        }
        if (look.ascii()) {
            return Optional.of(padTop(glyph == Glyph.QUEEN ? ASCII_QUEEN : ASCII_KNIGHT, height));
        }
        return (glyph == Glyph.QUEEN ? QUEENS : KNIGHTS)
                .stream()
                        .map(picture -> List.of(picture.split(" ")))
                        .filter(pixels -> pixels.get(0).length() + 2 <= width && pixels.size() + 2 <= 2 * height)
                        .findFirst()
                        .map(pixels -> halfBlocks(pixels, height));
    }

    /** Returns the lines of a number in large digits, if they fit. */
    public static Optional<List<String>> of(int number, int width, int height, Look look) {
        String digits = Integer.toString(number);
        if (look.ascii() || height < 5 || 4 * digits.length() + 3 > width) {
            return Optional.empty();
        }
        List<String> pixels = IntStream.range(0, 5)
                .mapToObj(y -> digits.chars()
                        .mapToObj(digit -> DIGITS.get(digit - '0').split(" ", -1)[y])
                        .collect(Collectors.joining(".")))
                .toList();
        return Optional.of(halfBlocks(pixels, height));
    }

    private static List<String> padTop(List<String> lines, int height) {
        List<String> padded = new ArrayList<>(Collections.nCopies((height - lines.size()) / 2, ""));
        padded.addAll(lines);
        return padded;
    }

    private static List<String> halfBlocks(List<String> pixels, int height) {
        int top = (2 * height - pixels.size()) / 2;
        List<String> lines = new ArrayList<>();
        for (int y = -top; y < pixels.size(); y += 2) {
            StringBuilder line = new StringBuilder();
            for (int x = 0; x < pixels.get(0).length(); x++) {
                line.append(" ▀▄█".charAt(pixel(pixels, x, y) + 2 * pixel(pixels, x, y + 1)));
            }
            lines.add(y < -1 ? "" : line.toString());
        }
        return lines;
    }

    private static int pixel(List<String> pixels, int x, int y) {
        return y >= 0 && y < pixels.size() && pixels.get(y).charAt(x) == '#' ? 1 : 0;
    }
}
