package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Rule;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The board of the coloured-region puzzle, which has N x N squares and is divided into N regions. A solution has the same number of
 * queens in each row, column and region, and no two queens touch, not even at a corner. A region may be in several pieces.
 *
 * @param regions each square's region in reading order, or {@link #NO_REGION} if it is blocked. The constructor renumbers them
 *     from 0 in the order in which they first appear, so that two boards of the same shapes are equal
 * @param stars how many queens each row, column and region needs. Players know the puzzle as Star Battle, and call them stars
 */
public record RegionBoard(int size, List<Integer> regions, int stars) implements StarBoard {
    public static final int MOST_STARS = 3;

    private static final List<Rule> FOR_ONE_STAR =
            List.of(Rule.CONFINED, Rule.ATTACKS_ALL, Rule.GROUP, Rule.SUPPOSITION);
    private static final List<Rule> FOR_SEVERAL = List.of(Rule.ROOM, Rule.GROUP, Rule.AT_MOST, Rule.SUPPOSITION);

    public RegionBoard {
        List<Integer> inOrder = regions.stream()
                .filter(region -> region != NO_REGION)
                .distinct()
                .toList();
        if (regions.size() != size * size || inOrder.size() != size || stars < 1 || stars > MOST_STARS) {
            throw new IllegalArgumentException(
                    "A board of size " + size + " cannot have the regions " + regions + " and " + stars + " stars");
        }
        regions = regions.stream().map(inOrder::indexOf).toList();
    }

    public RegionBoard(int size, List<Integer> regions) {
        this(size, regions, 1);
    }

    /** The board with a puzzle's regions. */
    public static RegionBoard of(PuzzleBoard board) {
        return new RegionBoard(board.size(), board.regions(), board.piecesNeeded() / board.size());
    }

    /** Makes a board with one star from its rows, in which each character stands for a region, and # for a blocked square. */
    public static RegionBoard ofRows(List<String> rows) {
        return new RegionBoard(
                rows.size(),
                String.join("", rows)
                        .chars()
                        .map(symbol -> symbol == '#' ? NO_REGION : symbol)
                        .boxed()
                        .toList());
    }

    public RegionBoard withStars(int count) {
        return new RegionBoard(size, regions, count);
    }

    /** The letter by which users know a region, from A. */
    public static String letter(int region) {
        return region == NO_REGION ? "#" : String.valueOf((char) ('A' + region));
    }

    /** Each row as the letters of its squares' regions. */
    public List<String> rows() {
        return IntStream.range(0, size)
                .mapToObj(row -> regions.subList(row * size, (row + 1) * size).stream()
                        .map(RegionBoard::letter)
                        .collect(Collectors.joining()))
                .toList();
    }

    @Override
    public List<Square> blocked() {
        return regions.contains(NO_REGION)
                ? dimensions()
                        .squares()
                        .filter(square -> regionOf(square) == NO_REGION)
                        .toList()
                : List.of();
    }

    static List<Rule> hardestRules(int stars) {
        return stars == 1 ? FOR_ONE_STAR : FOR_SEVERAL;
    }
}
