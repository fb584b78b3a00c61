package dev.boardwalk.domain.queens;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.board.Symmetry;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolutionFamilyTest {
    @Test
    void theTwelveFamiliesMakeUpAll92() {
        List<Placement> all = new ArrayList<>();
        new Backtracking(QueensProblem.empty(8), Budget.UNLIMITED).search(all::add);
        assertThat(all.stream()
                        .filter(solution ->
                                SolutionFamily.sizeIfFirstMember(solution).isPresent())
                        .flatMap(first -> SolutionFamily.members(first).values().stream()))
                .containsExactlyInAnyOrderElementsOf(all);
    }

    @ParameterizedTest
    @CsvSource({
        "SAME,0,1", "QUARTER_TURN,1,7", "HALF_TURN,7,6", "THREE_QUARTER_TURN,6,0",
        "LEFT_RIGHT,0,6", "TOP_BOTTOM,7,1", "RISING_DIAGONAL,6,7", "FALLING_DIAGONAL,1,0"
    })
    void eachSymmetryDoesWhatItsNameSays(Symmetry symmetry, int row, int col) {
        assertThat(symmetry.apply(new Square(0, 1), 8)).isEqualTo(new Square(row, col));
    }
}
