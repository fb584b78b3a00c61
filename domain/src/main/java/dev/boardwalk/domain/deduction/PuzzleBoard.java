package dev.boardwalk.domain.deduction;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.board.Symmetry;
import dev.boardwalk.domain.game.GameBoard;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The board and the rules of any puzzle in which queens are placed on a square board. Each row, column and region is a
 * <i>unit</i>, and must get exactly the number of queens that it needs. No queen may attack another.
 */
public interface PuzzleBoard extends GameBoard {
    int NO_REGION = -1;

    int size();

    /** The number of each square's region, from 0 and in reading order. There are N regions, or the list is empty. A blocked square may have {@link #NO_REGION}. */
    default List<Integer> regions() {
        return List.of();
    }

    default int queensNeeded(Unit unit) {
        return 1;
    }

    /** The squares that a queen attacks, apart from those of her units. */
    List<Attack> attacks();

    /** The hardest rule that each level of this puzzle may need, from the easiest level up. */
    List<Rule> hardestRuleByLevel();

    @Override
    default Dimensions dimensions() {
        return Dimensions.square(size());
    }

    @Override
    default int piecesNeeded() {
        return IntStream.range(0, size())
                .map(row -> queensNeeded(new Unit(Unit.Kind.ROW, row)))
                .sum();
    }

    @Override
    default List<Square> goodMoves(List<Square> queens) {
        Set<Square> excluded = new HashSet<>(new PlacedQueens(this, queens).ruledOut());
        excluded.addAll(queens);
        excluded.addAll(blocked());
        return dimensions()
                .squares()
                .filter(square -> !excluded.contains(square))
                .toList();
    }

    @Override
    default List<Clash> clashes(List<Square> queens) {
        return new PlacedQueens(this, queens).clashes();
    }

    /** Whether the queens, in any order, solve the puzzle. */
    default boolean isSolvedBy(List<Square> queens) {
        return queens.size() == piecesNeeded()
                && Set.copyOf(queens).size() == queens.size()
                && queens.stream().allMatch(dimensions()::contains)
                && queens.containsAll(given())
                && Collections.disjoint(queens, blocked())
                && clashes(queens).isEmpty();
    }

    /** Whether the queens solve the puzzle as they stand, or turned or mirrored. */
    default boolean isSolvedByAnImageOf(List<Square> queens) {
        return queens.size() == piecesNeeded()
                && Stream.of(Symmetry.values())
                        .anyMatch(symmetry -> isSolvedBy(queens.stream()
                                .map(queen -> symmetry.apply(queen, size()))
                                .toList()));
    }

    default int regionOf(Square square) {
        return regions().get(square.row() * size() + square.col());
    }

    default List<Unit> unitsAt(Square square) {
        Unit row = new Unit(Unit.Kind.ROW, square.row());
        Unit column = new Unit(Unit.Kind.COLUMN, square.col());
        return regions().isEmpty() || regionOf(square) == NO_REGION
                ? List.of(row, column)
                : List.of(row, column, new Unit(Unit.Kind.REGION, regionOf(square)));
    }
}
