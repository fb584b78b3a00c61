package dev.boardwalk.adapter.tui.look;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Draws pieces, marks and numbers as small pictures, for squares that are several lines high. The pictures are made of
 * half blocks (▀ and ▄), so a line of text holds two rows of pixels.
 */
public final class Sprites {
    private static final int DIGIT_HEIGHT = 5;

    /** A cross leaves this many rows of pixels free, so that a board full of them does not outweigh its queens. */
    private static final int CROSS_MARGIN = 5;

    private static final Map<Glyph, List<String>> ASCII = Map.of(
            Glyph.QUEEN, List.of("\\^^^/", " |Q| ", "/___\\"),
            Glyph.KNIGHT, List.of(" _/\\ ", "<_N |", " /__\\"));

    private Sprites() {}

    /**
     * Returns the lines of the largest picture of a glyph that fits a square. It returns nothing if the plain glyph
     * should be drawn instead.
     */
    public static Optional<List<String>> of(Glyph glyph, int width, int height, Look look) {
        if (height < 3) {
            return Optional.empty();
        }
        if (look.ascii()) {
            return Optional.ofNullable(ASCII.get(glyph)).map(lines -> padTop(lines, height));
        }
        int margin = glyph.isPiece() ? 1 : glyph == Glyph.ATTACKED ? CROSS_MARGIN : 3;
        return attackLine(glyph, width, 2 * height)
                .or(() -> PixelArt.GLYPHS.getOrDefault(glyph, List.of()).stream()
                        .map(PixelArt::rows)
                        .filter(pixels -> pixels.get(0).length() <= width && pixels.size() + margin <= 2 * height)
                        .findFirst())
                .map(pixels -> halfBlocks(pixels, height));
    }

    /** A line of attack crosses its whole square, so that it joins up with the next square's. */
    private static Optional<List<String>> attackLine(Glyph glyph, int width, int rows) {
        return switch (glyph) {
            case HORIZONTAL -> Optional.of(plot(width, rows, (x, y) -> y == rows / 2));
            case VERTICAL -> Optional.of(plot(width, rows, (x, y) -> x == width / 2));
            case FALLING -> Optional.of(plot(width, rows, (x, y) -> y == x * rows / width));
            case RISING -> Optional.of(plot(width, rows, (x, y) -> y == (width - 1 - x) * rows / width));
            default -> Optional.empty();
        };
    }

    private static List<String> plot(int width, int rows, BiPredicate<Integer, Integer> isFilled) {
        return IntStream.range(0, rows)
                .mapToObj(y -> IntStream.range(0, width)
                        .mapToObj(x -> isFilled.test(x, y) ? "#" : ".")
                        .collect(Collectors.joining()))
                .toList();
    }

    /** Returns the lines of a square's number in large digits, if they fit. */
    public static Optional<List<String>> of(int number, int width, int height, Look look) {
        String digits = Integer.toString(number);
        return look.ascii() || height < 5 || 4 * digits.length() + 3 > width
                ? Optional.empty()
                : Optional.of(largeDigits(digits, height));
    }

    /** Returns a number or a time, such as "-15" or "1:07", in large digits. They need three lines. */
    public static List<String> largeDigits(String digits, int height) {
        List<String> pixels = IntStream.range(0, DIGIT_HEIGHT)
                .mapToObj(y -> digits.chars()
                        .mapToObj(digit -> PixelArt.rows(requireNonNull(PixelArt.DIGITS.get((char) digit)))
                                .get(y))
                        .collect(Collectors.joining(".")))
                .toList();
        return halfBlocks(pixels, height);
    }

    private static List<String> padTop(List<String> lines, int height) {
        List<String> padded = new ArrayList<>(Collections.nCopies((height - lines.size()) / 2, ""));
        padded.addAll(lines);
        return padded;
    }

    private static List<String> halfBlocks(List<String> pixels, int height) {
        int top = (2 * height - pixels.size() + 1) / 2;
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
