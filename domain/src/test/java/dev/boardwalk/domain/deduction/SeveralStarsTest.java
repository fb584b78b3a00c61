package dev.boardwalk.domain.deduction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.regions.RegionMaker;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SeveralStarsTest {
    /** A generated puzzle in which some squares have changed region or become blocked. It may have any number of solutions. */
    private static RegionBoard changedPuzzle(int size, int stars, RandomGenerator random) {
        RegionBoard puzzle = RegionMaker.make(size, stars, Level.HARD, random, Budget.UNLIMITED)
                .orElseThrow();
        List<Integer> regions = new ArrayList<>(puzzle.regions());
        for (int changes = random.nextInt(14); changes > 0; changes--) {
            int square = random.nextInt(regions.size() - size);
            if (Collections.frequency(regions, regions.get(square)) > 1) {
                regions.set(
                        square,
                        random.nextInt(6) == 0
                                ? PuzzleBoard.NO_REGION
                                : regions.get(square + (random.nextBoolean() ? 1 : size)));
            }
        }
        return new RegionBoard(size, regions, stars);
    }

    @ParameterizedTest
    @CsvSource({"9, 2, 30", "13, 3, 4"})
    void theSearchFindsEverySolutionAndNoDeductionContradictsOne(int size, int stars, int boards) {
        StarSolutions all = new StarSolutions(size, stars);
        RandomGenerator random = new SplittableRandom(1);
        Set<Rule> used = EnumSet.noneOf(Rule.class);
        Set<Integer> counts = new HashSet<>();
        for (int round = 0; round < boards; round++) {
            RegionBoard board = changedPuzzle(size, stars, random);
            List<List<Square>> solutions = all.of(board);
            counts.add(Math.min(2, solutions.size()));

            assertThat(SolutionSearch.upTo(Integer.MAX_VALUE, Position.start(board), Budget.UNLIMITED)
                            .orElseThrow())
                    .containsExactlyInAnyOrderElementsOf(solutions);
            for (Position position = Position.start(board); !solutions.isEmpty() && !position.isSolved(); ) {
                List<Deduction> found = byEachRule(position);
                for (Deduction deduction : found) {
                    used.add(deduction.rule());
                    assertThat(deduction.place().size() + deduction.remove().size())
                            .isPositive();
                    assertThat(solutions)
                            .as("%s on %s", deduction, board)
                            .allMatch(solution ->
                                    solution.containsAll(deduction.place().squares())
                                            && Collections.disjoint(
                                                    solution, deduction.remove().squares()));
                }
                if (found.isEmpty()) {
                    break;
                }
                position = position.after(found.get(0));
            }
        }
        assertThat(counts).contains(1).hasSizeGreaterThan(1);
        assertThat(used).contains(Rule.ROOM, Rule.GROUP, Rule.BLOCKS, Rule.AT_LEAST, Rule.AT_MOST, Rule.SUPPOSITION);
    }

    /** A harder rule is also tried where a simpler one applies, so that the rare ones get many cases. */
    private static List<Deduction> byEachRule(Position position) {
        List<Optional<Deduction>> found = new ArrayList<>();
        found.add(Reasoner.next(position, Rule.LONG_SUPPOSITION));
        for (Rule rule : EnumSet.range(Rule.ROOM, Rule.AT_MOST)) {
            found.add(CountingRules.simplest(position, rule));
        }
        found.add(SuppositionRule.quick(position));
        return found.stream().flatMap(Optional::stream).toList();
    }

    @ParameterizedTest
    @EnumSource(Level.class)
    void aGeneratedPuzzleHasOneSolutionAndIsExplainedByTheRulesOfItsLevel(Level level) {
        StarSolutions all = new StarSolutions(9, 2);
        RandomGenerator random = new SplittableRandom(2);
        for (int round = 0; round < 5; round++) {
            RegionBoard board =
                    RegionMaker.make(9, 2, level, random, Budget.UNLIMITED).orElseThrow();
            List<List<Square>> solutions = all.of(board);

            assertThat(solutions).hasSize(1);
            assertThat(Grader.grade(board)).contains(level);
            assertThat(Explainer.toTheEnd(Position.start(board), solutions.get(0), Budget.UNLIMITED))
                    .noneMatch(deduction -> deduction.rule() == Rule.SEARCH);
        }
    }
}
