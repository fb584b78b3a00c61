package dev.boardwalk.domain.queens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.search.BacktrackingStepper;
import dev.boardwalk.domain.search.SearchTree;
import dev.boardwalk.domain.search.StepKind;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class ForwardCheckingTest {
    private static long placed(SearchTree tree, boolean all) {
        BacktrackingStepper stepper = new BacktrackingStepper(tree);
        while (!stepper.isFinished() && (all || stepper.count(StepKind.FOUND) == 0)) {
            stepper.forward();
        }
        return stepper.count(StepKind.PLACE);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/reference/queens-search-effort.tsv", delimiter = '\t', numLinesToSkip = 1)
    void eachSystematicSearchPlacesAsManyQueensAsTheReference(
            int size, String until, long backtracking, long forwardChecking, long fewestFirst) {
        QueensProblem problem = QueensProblem.empty(size);
        boolean all = until.equals("all");

        assertThat(placed(new QueensTree(problem), all)).isEqualTo(backtracking);
        assertThat(placed(new ForwardChecking(problem), all)).isEqualTo(forwardChecking);
        assertThat(placed(new FewestFirst(problem), all)).isEqualTo(fewestFirst);
    }

    @Test
    void bothFindEverySolutionAroundGivenQueensAndBlockedSquares() {
        for (QueensProblem problem : RandomBoards.many(300, 8, 1)) {
            for (ForwardChecking tree : List.of(new ForwardChecking(problem), new FewestFirst(problem))) {
                List<Placement> found = new ArrayList<>();
                for (BacktrackingStepper stepper = new BacktrackingStepper(tree); !stepper.isFinished(); ) {
                    if (stepper.forward() == StepKind.FOUND) {
                        found.add(Placement.ofQueens(tree.queens()));
                    }
                }
                assertThat(found).containsExactlyInAnyOrderElementsOf(Boards.textbookSolutions(problem));
            }
        }
    }
}
