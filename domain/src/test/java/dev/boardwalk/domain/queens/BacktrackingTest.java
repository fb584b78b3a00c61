package dev.boardwalk.domain.queens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.search.Budget;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class BacktrackingTest {
    private static final QueensProblem EIGHT = QueensProblem.empty(8);

    @Test
    void eightQueensHave92SolutionsInDictionaryOrder() {
        List<Placement> solutions = Boards.textbookSolutions(EIGHT);

        assertThat(solutions)
                .hasSize(92)
                .doesNotHaveDuplicates()
                .allMatch(solution -> Boards.solves(solution, EIGHT))
                .isSortedAccordingTo(Comparator.comparing(Placement::toString))
                .startsWith(Placement.of(0, 4, 7, 5, 2, 6, 1, 3), Placement.of(0, 5, 7, 2, 6, 3, 1, 4))
                .endsWith(Placement.of(7, 3, 0, 2, 5, 1, 6, 4));
    }

    @Test
    void theFirstSolutionTakes876TriesAnd113Queens() {
        Backtracking search = new Backtracking(EIGHT, Budget.UNLIMITED);

        assertThat(search.search(solution -> false)).isFalse();
        assertThat(List.of(search.squaresTried(), search.queensPlaced())).containsExactly(876L, 113L);
    }

    @Test
    void theWholeSearchTakes15720TriesAnd2056Queens() {
        Backtracking search = new Backtracking(EIGHT, Budget.UNLIMITED);

        assertThat(search.search(solution -> true)).isTrue();
        assertThat(List.of(search.squaresTried(), search.queensPlaced())).containsExactly(15_720L, 2_056L);
    }

    @Test
    void givenQueensStayAndBlockedSquaresStayEmpty() {
        assertThat(Boards.textbookSolutions(Boards.problem("""
                Q . . . .
                . . x . .
                . . . . .
                . . . . .
                . . . . .
                """))).containsExactly(Placement.of(0, 3, 1, 4, 2));
    }

    @Test
    void aSpentBudgetStopsTheSearch() {
        assertThat(new Backtracking(QueensProblem.empty(40), () -> true).search(solution -> true))
                .isFalse();
    }
}
