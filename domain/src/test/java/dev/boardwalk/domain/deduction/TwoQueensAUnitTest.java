package dev.boardwalk.domain.deduction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** The reasoning and the rules of play follow what each unit says that it needs. */
class TwoQueensAUnitTest {
    private static final int SIZE = 9;

    private record TwoInALine(List<Square> blocked) implements PuzzleBoard {
        @Override
        public int size() {
            return SIZE;
        }

        @Override
        public int queensNeeded(Unit unit) {
            return 2;
        }

        @Override
        public List<Attack> attacks() {
            return Attack.TOUCHING;
        }

        @Override
        public List<Rule> hardestRuleByLevel() {
            return List.of(Rule.SUPPOSITION);
        }
    }

    /** Adds every way to fill the remaining rows, by a search that shares no code with the reasoning. */
    private static void fill(List<Square> queens, List<List<Square>> solutions) {
        if (queens.size() == 2 * SIZE) {
            solutions.add(List.copyOf(queens));
            return;
        }
        int firstCol =
                queens.size() % 2 == 0 ? 0 : queens.get(queens.size() - 1).col();
        for (int col = firstCol; col < SIZE; col++) {
            Square square = new Square(queens.size() / 2, col);
            if (queens.stream().filter(queen -> queen.col() == square.col()).count() < 2
                    && queens.stream()
                            .noneMatch(queen ->
                                    square.row() - queen.row() < 2 && Math.abs(square.col() - queen.col()) < 2)) {
                queens.add(square);
                fill(queens, solutions);
                queens.remove(queens.size() - 1);
            }
        }
    }

    @Test
    void theSearchFindsExactlyTheSolutionsThatThereAre() {
        List<List<Square>> all = new ArrayList<>();
        fill(new ArrayList<>(), all);
        RandomGenerator random = new SplittableRandom(1);
        Set<Integer> counts = new HashSet<>();
        for (int round = 0; round < 60; round++) {
            List<Square> blocked = Dimensions.square(SIZE)
                    .squares()
                    .filter(square -> random.nextInt(5) == 0)
                    .toList();
            List<List<Square>> expected = all.stream()
                    .filter(solution -> Collections.disjoint(solution, blocked))
                    .toList();
            counts.add(expected.size());
            assertThat(SolutionSearch.upTo(Integer.MAX_VALUE, Position.start(new TwoInALine(blocked)), Budget.UNLIMITED)
                            .orElseThrow())
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
        assertThat(counts).contains(0, 1, 2);
    }

    @Test
    void aLineIsFullWithTwoQueensAndAThirdClashes() {
        PuzzleBoard board = new TwoInALine(List.of());
        List<Square> row = List.of(new Square(0, 0), new Square(0, 2), new Square(0, 8));
        assertThat(board.piecesNeeded()).isEqualTo(18);
        assertThat(new PlacedQueens(board, row.subList(0, 1)).ruledOut()).hasSize(3);
        assertThat(new PlacedQueens(board, row.subList(0, 2)).ruledOut()).contains(row.get(2));
        assertThat(new PlacedQueens(board, row.subList(0, 2)).clashes()).isEmpty();
        assertThat(new PlacedQueens(board, row).clashes())
                .extracting(Clash::cause)
                .containsExactly(Clash.Cause.ROW, Clash.Cause.ROW, Clash.Cause.ROW);
    }
}
