package dev.boardwalk.domain.deduction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.search.Budget;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReasonerTest {
    private static final List<PuzzleBoard> BOARDS = BruteForce.boards(400, 1);

    private static Deduction firstDeduction(String drawing) {
        RegionBoard board = RegionBoard.ofRows(drawing.lines().toList());
        return Reasoner.next(Position.start(board), Rule.LONG_SUPPOSITION).orElseThrow();
    }

    @Test
    void aRegionOfOneSquareGetsItsQueen() {
        Deduction deduction = firstDeduction("""
                ABCC
                AACC
                ADDC
                DDDD
                """);

        assertThat(deduction.rule()).isEqualTo(Rule.LAST_SQUARE);
        assertThat(deduction.place().squares()).containsExactly(new Square(0, 1));
    }

    @Test
    void aRegionWithinARowRulesOutTheRestOfTheRow() {
        Deduction deduction = firstDeduction("""
                AABB
                CCBB
                CCDB
                CDDD
                """);

        assertThat(deduction.rule()).isEqualTo(Rule.CONFINED);
        assertThat(deduction.within()).containsExactly(new Unit(Unit.Kind.ROW, 0));
        assertThat(deduction.remove().squares()).containsExactly(new Square(0, 2), new Square(0, 3));
    }

    @Test
    void twoRegionsWithinTwoRowsRuleOutTheRestOfBoth() {
        Position position =
                Position.start(RegionBoard.ofRows(List.of("AAABBC", "AABBBC", "DDDCCC", "DDEEFC", "DEEEFF", "DEEFFF")));

        Deduction deduction = GroupRule.plain(position).orElseThrow();

        assertThat(deduction.units()).containsExactly(new Unit(Unit.Kind.REGION, 0), new Unit(Unit.Kind.REGION, 1));
        assertThat(deduction.remove().squares()).containsExactly(new Square(0, 5), new Square(1, 5));
    }

    @Test
    void noDeductionEverRemovesASquareOfASolutionOrPlacesAQueenThatOneLacks() {
        Set<Rule> used = EnumSet.noneOf(Rule.class);
        for (PuzzleBoard board : BOARDS) {
            List<List<Square>> solutions = BruteForce.solutions(board);
            for (Position position = Position.start(board); !solutions.isEmpty() && !position.isSolved(); ) {
                // A harder rule is also tried where a simpler one applies, so that the rare ones get many cases.
                List<Deduction> found = Stream.of(
                                Reasoner.next(position, Rule.LONG_SUPPOSITION),
                                SingleUnitRules.attacksAll(position),
                                GroupRule.any(position),
                                SuppositionRule.quick(position))
                        .flatMap(Optional::stream)
                        .toList();
                for (Deduction deduction : found) {
                    used.add(deduction.rule());
                    assertThat(deduction.place().size() + deduction.remove().size())
                            .isPositive();
                    for (List<Square> solution : solutions) {
                        assertThat(solution.containsAll(deduction.place().squares())
                                        && Collections.disjoint(
                                                solution, deduction.remove().squares()))
                                .as("%s on %s", deduction, board)
                                .isTrue();
                    }
                }
                if (found.isEmpty()) {
                    break;
                }
                position = position.after(found.get(0));
            }
        }
        assertThat(used)
                .containsExactly(
                        Rule.LAST_SQUARE,
                        Rule.CONFINED,
                        Rule.ATTACKS_ALL,
                        Rule.GROUP,
                        Rule.SUPPOSITION,
                        Rule.ANY_GROUP,
                        Rule.LONG_SUPPOSITION);
    }

    @Test
    void theStepsThatASuppositionShowsAreEnoughToFollowIt() {
        int suppositions = 0;
        for (PuzzleBoard board : BOARDS) {
            Position position = Position.start(board);
            for (Deduction deduction : Reasoner.run(position, Rule.LONG_SUPPOSITION, Integer.MAX_VALUE)
                    .deductions()) {
                if (!deduction.steps().isEmpty()) {
                    suppositions++;
                    Position supposed = position.after(deduction.steps().get(0));
                    for (Deduction step :
                            deduction.steps().subList(1, deduction.steps().size())) {
                        assertThat(openIn(step.units(), supposed, board))
                                .isEqualTo(step.because().squares());
                        supposed = supposed.after(step);
                    }
                    assertThat(openIn(deduction.units(), supposed, board)).isEmpty();
                }
                position = position.after(deduction);
            }
        }
        assertThat(suppositions).isGreaterThan(100);
    }

    private static List<Square> openIn(List<Unit> units, Position position, PuzzleBoard board) {
        return position.open().squares().stream()
                .filter(square ->
                        units.stream().anyMatch(unit -> board.unitsAt(square).contains(unit)))
                .toList();
    }

    @Test
    void theSearchFindsExactlyTheSolutionsThatThereAre() {
        Set<Integer> counts = new HashSet<>();
        for (PuzzleBoard board : BOARDS) {
            List<List<Square>> solutions = BruteForce.solutions(board);
            counts.add(solutions.size());

            assertThat(SolutionSearch.upTo(Integer.MAX_VALUE, Position.start(board), Budget.UNLIMITED)
                            .orElseThrow())
                    .containsExactlyInAnyOrderElementsOf(solutions);
            assertThat(Grader.grade(board).isEmpty() || solutions.size() == 1)
                    .as("%s", board)
                    .isTrue();
        }
        assertThat(counts).contains(0, 1, 2);
    }

    @Test
    void aSearchThatRunsOutOfTimeClaimsNothing() {
        assertThat(SolutionSearch.upTo(2, Position.start(QueensProblem.empty(12)), () -> true))
                .isEmpty();
    }

    @Test
    void threeRegionsWithinTwoRowsCannotBeMatched() {
        assertThat(GroupRule.everyUnitCanBeMatched(
                        Position.start(RegionBoard.ofRows(List.of("AABBC", "AABBC", "DDDDD", "DDEEE", "EEEEE")))))
                .isFalse();
        assertThat(GroupRule.everyUnitCanBeMatched(
                        Position.start(RegionBoard.ofRows(List.of("AABBC", "AABBC", "DDDDC", "DDEEE", "EEEEE")))))
                .isTrue();
    }

    @Test
    void aRegionWithoutAnOpenSquareIsNamed() {
        Position start = Position.start(RegionBoard.ofRows(List.of("ABCC", "AACC", "ADDC", "DDDD")));
        assertThat(start.emptiedUnit()).isEmpty();
        assertThat(start.withQueen(0).emptiedUnit()).contains(new Unit(Unit.Kind.REGION, 1));
    }
}
