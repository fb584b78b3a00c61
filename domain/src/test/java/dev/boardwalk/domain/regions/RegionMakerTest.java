package dev.boardwalk.domain.regions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.BruteForce;
import dev.boardwalk.domain.deduction.Explainer;
import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.search.Budget;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RegionMakerTest {
    @ParameterizedTest
    @EnumSource(Level.class)
    void aPuzzleHasOneSolutionAndConnectedRegionsAndNeedsExactlyItsLevel(Level level) {
        RandomGenerator random = new SplittableRandom(1);
        for (int sample = 0; sample < 30; sample++) {
            RegionBoard board = RegionMaker.make(5 + sample % 5, 1, level, random, Budget.UNLIMITED)
                    .orElseThrow();

            assertThat(BruteForce.solutions(board)).hasSize(1);
            assertThat(pieces(board)).isEqualTo(board.size());
            for (Level reasoning : Level.values()) {
                assertThat(Grader.solves(board, reasoning)).isEqualTo(reasoning.compareTo(level) >= 0);
            }
        }
    }

    @Test
    void anExpertPuzzleIsExplainedWithOneToThreeSuppositionsOfAtMostThreeQueens() {
        RandomGenerator random = new SplittableRandom(2);
        for (int size = 5; size <= 16; size++) {
            Position start = Position.start(RegionMaker.make(size, 1, Level.EXPERT, random, Budget.UNLIMITED)
                    .orElseThrow());
            List<Square> solution = SolutionSearch.upTo(1, start, Budget.UNLIMITED)
                    .orElseThrow()
                    .get(0);

            assertThat(Explainer.toTheEnd(start, solution, Budget.UNLIMITED))
                    .filteredOn(deduction -> deduction.rule().compareTo(Rule.GROUP) > 0)
                    .hasSizeBetween(1, 3)
                    .allMatch(deduction -> deduction.rule() == Rule.SUPPOSITION
                            && deduction.steps().size() <= 3);
        }
    }

    @Test
    void hardPuzzlesLookDesignedAndDoNotGiveTheirOpeningAway() {
        RandomGenerator random = new SplittableRandom(3);
        List<RegionBoard> boards = Stream.generate(() -> RegionMaker.make(9, 1, Level.HARD, random, Budget.UNLIMITED)
                        .orElseThrow())
                .limit(30)
                .toList();
        DesignCounts counts = DesignCounts.of(boards);

        assertThat(boards).doesNotHaveDuplicates();
        assertThat(counts.symmetric()).isGreaterThan(counts.largeRegions() * 2 / 5);
        assertThat(counts.repeating()).isGreaterThan(18);
        assertThat(counts.withTinyRegion()).isZero();
    }

    @Test
    void theMarksOfDesignAreCounted() {
        assertThat(DesignCounts.of(List.of(
                        RegionBoard.ofRows(List.of("AAAB", "CABB", "CCDB", "CDDD")),
                        RegionBoard.ofRows(List.of("AABB", "CCBB", "CCDB", "CDDD")))))
                .isEqualTo(new DesignCounts(7, 5, 2, 1));
    }

    @Test
    void aSpentBudgetMakesNothing() {
        assertThat(RegionMaker.make(8, 1, Level.EASY, new SplittableRandom(1), () -> true))
                .isEmpty();
    }

    private static int pieces(RegionBoard board) {
        Set<Square> seen = new HashSet<>();
        return (int) IntStream.range(0, board.size() * board.size())
                .mapToObj(board.dimensions()::squareAt)
                .filter(square -> visit(square, board.regionOf(square), board, seen))
                .count();
    }

    private static boolean visit(Square square, int region, RegionBoard board, Set<Square> seen) {
        if (!board.dimensions().contains(square) || board.regionOf(square) != region || !seen.add(square)) {
            return false;
        }
        for (int step : new int[] {-1, 1}) {
            visit(new Square(square.row() + step, square.col()), region, board, seen);
            visit(new Square(square.row(), square.col() + step), region, board, seen);
        }
        return true;
    }
}
