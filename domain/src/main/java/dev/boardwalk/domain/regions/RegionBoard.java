package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Rule;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An N x N board that is divided into N regions. A region may be in several pieces.
 *
 * @param regions each square's region, in reading order. The constructor renumbers them from 0 in the order in which
 *     they first appear, so that two boards of the same shapes are equal
 */
public record RegionBoard(int size, List<Integer> regions) implements PuzzleBoard {
    static final List<Rule> HARDEST_RULES = List.of(Rule.CONFINED, Rule.ATTACKS_ALL, Rule.GROUP, Rule.SUPPOSITION);

    public RegionBoard {
        List<Integer> inOrder = regions.stream().distinct().toList();
        if (regions.size() != size * size || inOrder.size() != size) {
            throw new IllegalArgumentException("A board of size " + size + " cannot have the regions " + regions);
        }
        regions = regions.stream().map(inOrder::indexOf).toList();
    }

    /** The board with a puzzle's regions. */
    public static RegionBoard of(PuzzleBoard board) {
        return new RegionBoard(board.size(), board.regions());
    }

    /** Makes a board from its rows, in which each character stands for a region. */
    public static RegionBoard ofRows(List<String> rows) {
        return new RegionBoard(
                rows.size(), String.join("", rows).chars().boxed().toList());
    }

    /** The letter by which users know a region, from A. */
    public static String letter(int region) {
        return String.valueOf((char) ('A' + region));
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
    public List<Square> given() {
        return List.of();
    }

    @Override
    public List<Square> blocked() {
        return List.of();
    }

    @Override
    public int diagonalReach() {
        return 1;
    }

    @Override
    public List<Rule> hardestRuleByLevel() {
        return HARDEST_RULES;
    }
}
