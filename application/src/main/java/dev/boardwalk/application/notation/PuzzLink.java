package dev.boardwalk.application.notation;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.domain.regions.Enclosures;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Converts between a region board and its address at puzz.link, where the puzzle is called Star Battle. The address holds
 * the whole puzzle, so nothing is fetched.
 *
 * <p>The address has {@code starbattle/COLUMNS/ROWS/STARS/BORDERS} in it. BORDERS has a bit for each pair of neighbouring
 * squares, set where a border parts them, and five bits to a digit of base 32. The pairs side by side come first, in
 * reading order. Those one above the other begin at the next digit.
 */
public final class PuzzLink {
    private static final Pattern SITE =
            Pattern.compile("(?i)https?://\\S*\\?\\S*?[a-z_]+(?:/|%2F).*|(?:\\S*[?&])?starbattle\\S*/\\d.*");
    /** The site adds a mode to the puzzle's name, and a variant after it. Other sites add their parameters at the end. */
    private static final Pattern PUZZLE = Pattern.compile(
            "starbattle(?:_edit|_play)?/(?:v:/)?(\\d{1,3})/(\\d{1,3})/(\\d{1,3})/([0-9a-v]+)/*(?:[&?#=].*|[.)>\\]]*)$");

    private static final int BITS_PER_DIGIT = 5;

    private PuzzLink() {}

    public static boolean isAddress(String text) {
        return SITE.matcher(text).matches();
    }

    /** Returns nothing for a board that borders alone cannot show: one with blocked squares, or with a region in pieces. */
    public static Optional<String> of(RegionBoard board) {
        int size = board.size();
        List<Integer> regions = board.regions();
        BiPredicate<Integer, Integer> parted = (one, other) -> !regions.get(one).equals(regions.get(other));
        if (!board.blocked().isEmpty()
                || Set.copyOf(Enclosures.of(size, parted)).size() != size) {
            return Optional.empty();
        }
        return Optional.of("https://puzz.link/p?starbattle/" + size + "/" + size + "/" + board.stars() + "/"
                + digits(IntStream.range(0, size * size)
                        .filter(square -> square % size < size - 1)
                        .mapToObj(square -> parted.test(square, square + 1))
                        .toList())
                + digits(IntStream.range(0, size * size - size)
                        .mapToObj(square -> parted.test(square, square + size))
                        .toList()));
    }

    private static String digits(List<Boolean> bits) {
        StringBuilder digits = new StringBuilder();
        for (int first = 0; first < bits.size(); first += BITS_PER_DIGIT) {
            int digit = 0;
            for (int bit = first; bit < first + BITS_PER_DIGIT; bit++) {
                digit = 2 * digit + (bit < bits.size() && bits.get(bit) ? 1 : 0);
            }
            digits.append(Character.forDigit(digit, 1 << BITS_PER_DIGIT));
        }
        return digits.toString();
    }

    public static RegionBoard parse(String address) {
        // A link that has been through a messenger may have its slashes escaped.
        Matcher puzzle = PUZZLE.matcher(address.replaceAll("(?i)%2F", "/"));
        if (!puzzle.find()) {
            throw new BadInputException("regions.link");
        }
        int size = Integer.parseInt(puzzle.group(1));
        int rows = Integer.parseInt(puzzle.group(2));
        int stars = Limit.STARS.parse(puzzle.group(3));
        if (rows != size) {
            throw new BadInputException("regions.not-square", rows, size);
        }
        Limit.PUZZLE.check(size);
        String borders = puzzle.group(4);
        int half = (size * (size - 1) + BITS_PER_DIGIT - 1) / BITS_PER_DIGIT;
        if (borders.length() != 2 * half) {
            throw new BadInputException("regions.link");
        }
        List<Integer> regions = Enclosures.of(
                size,
                (one, other) -> isSet(borders, other == one + 1 ? one - one / size : half * BITS_PER_DIGIT + one));
        if (Set.copyOf(regions).size() != size) {
            throw new BadInputException(
                    "regions.count", size, Set.copyOf(regions).size());
        }
        return new RegionBoard(size, regions, stars);
    }

    private static boolean isSet(String digits, int bit) {
        int digit = Character.digit(digits.charAt(bit / BITS_PER_DIGIT), 1 << BITS_PER_DIGIT);
        return (digit >> (BITS_PER_DIGIT - 1 - bit % BITS_PER_DIGIT) & 1) != 0;
    }
}
