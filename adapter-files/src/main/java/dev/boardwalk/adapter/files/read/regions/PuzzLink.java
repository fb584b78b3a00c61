package dev.boardwalk.adapter.files.read.regions;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a Star Battle puzzle from its puzz.link address, which holds the whole puzzle, so nothing is fetched. With one
 * star in each row, Star Battle has the rules of a region puzzle.
 *
 * <p>The address ends in {@code starbattle/COLUMNS/ROWS/STARS/BORDERS}. BORDERS has a bit for each pair of neighbouring
 * squares, set where a border parts them, and five bits to a digit of base 32. The pairs side by side come first, in
 * reading order. Those one above the other begin at the next digit.
 */
final class PuzzLink {
    private static final Pattern SITE =
            Pattern.compile("(?i)https?://\\S*\\?[a-z_]+/.*|(?:\\S*\\?)?starbattle\\S*/\\d.*");
    private static final Pattern PUZZLE =
            Pattern.compile("starbattle(?:_edit)?/(\\d{1,3})/(\\d{1,3})/(\\d{1,3})/([0-9a-v]+)/?$");
    private static final int BITS_PER_DIGIT = 5;

    private final int size;
    private final String sideBySide;
    private final String oneAboveTheOther;
    private final List<List<Integer>> labels;

    private PuzzLink(int size, String borders) {
        this.size = size;
        sideBySide = borders.substring(0, borders.length() / 2);
        oneAboveTheOther = borders.substring(borders.length() / 2);
        labels = Stream.<List<Integer>>generate(() -> new ArrayList<>(Collections.nCopies(size, -1)))
                .limit(size)
                .toList();
    }

    static boolean isAddress(String text) {
        return SITE.matcher(text).matches();
    }

    static RegionBoard parse(String address) {
        Matcher puzzle = PUZZLE.matcher(address);
        if (!puzzle.find()) {
            throw new BadInputException("regions.link");
        }
        int size = Integer.parseInt(puzzle.group(1));
        int rows = Integer.parseInt(puzzle.group(2));
        int stars = Integer.parseInt(puzzle.group(3));
        if (stars != 1) {
            throw new BadInputException("regions.stars", stars);
        }
        if (rows != size) {
            throw new BadInputException("regions.not-square", rows, size);
        }
        Limit.PUZZLE.check(size);
        if (puzzle.group(4).length() != 2 * ((size * (size - 1) + BITS_PER_DIGIT - 1) / BITS_PER_DIGIT)) {
            throw new BadInputException("regions.link");
        }
        PuzzLink link = new PuzzLink(size, puzzle.group(4));
        for (int square = 0; square < size * size; square++) {
            link.fill(square / size, square % size, square);
        }
        return LabelledGrid.toBoard(link.labels);
    }

    /** Labels a square and all that can be reached from it without crossing a border, unless it has a label. */
    private void fill(int row, int col, int label) {
        if (labels.get(row).get(col) >= 0) {
            return;
        }
        labels.get(row).set(col, label);
        for (int other : new int[] {col - 1, col + 1}) {
            if (other >= 0 && other < size && !isSet(sideBySide, row * (size - 1) + Math.min(col, other))) {
                fill(row, other, label);
            }
        }
        for (int other : new int[] {row - 1, row + 1}) {
            if (other >= 0 && other < size && !isSet(oneAboveTheOther, Math.min(row, other) * size + col)) {
                fill(other, col, label);
            }
        }
    }

    private static boolean isSet(String digits, int bit) {
        int digit = Character.digit(digits.charAt(bit / BITS_PER_DIGIT), 1 << BITS_PER_DIGIT);
        return (digit >> (BITS_PER_DIGIT - 1 - bit % BITS_PER_DIGIT) & 1) != 0;
    }
}
