package dev.boardwalk.domain.deduction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.FreePlay;
import dev.boardwalk.domain.game.Mark;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.regions.RegionBoard;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdviserTest {
    private static final RegionBoard BOARD = RegionBoard.ofRows(List.of("AABB", "CCBB", "CCDB", "CDDD"));
    private static final Square RIGHT = new Square(0, 1);

    private static Advice advice(PuzzleBoard board, List<Square> queens, List<Square> crosses) {
        return Adviser.advise(board, queens, crosses, Budget.UNLIMITED).orElseThrow();
    }

    @Test
    void aMistakeComesBeforeAnyDeduction() {
        Square wrong = new Square(3, 3);

        assertThat(advice(BOARD, List.of(RIGHT, wrong), List.of())).isEqualTo(new Advice.WrongQueen(wrong));
        assertThat(advice(BOARD, List.of(), List.of(wrong, RIGHT))).isEqualTo(new Advice.WrongCross(RIGHT));
    }

    @Test
    void theNextDeductionStartsFromThePlayersCrosses() {
        Advice advice = advice(BOARD, List.of(), List.of(new Square(0, 0)));

        assertThat(((Advice.Next) advice).deduction().place().squares()).containsExactly(RIGHT);
    }

    @Test
    void onABoardWithSeveralSolutionsEitherIsRight() {
        QueensProblem twoSolutions = QueensProblem.empty(4);

        assertThat(advice(twoSolutions, List.of(new Square(0, 1)), List.of())).isInstanceOf(Advice.Next.class);
        assertThat(advice(twoSolutions, List.of(new Square(0, 2)), List.of())).isInstanceOf(Advice.Next.class);
    }

    @Test
    void followingTheAdviceSolvesEveryBoardThatHasASolution() {
        for (PuzzleBoard board : BruteForce.boards(60, 2)) {
            List<List<Square>> solutions = BruteForce.solutions(board);
            FreePlay play = FreePlay.start(board);
            while (!solutions.isEmpty() && !play.isSolved()) {
                Advice advice = advice(board, play.squaresWith(Mark.QUEEN), play.squaresWith(Mark.CROSS));
                play = advice instanceof Advice.Next next
                        ? play.mark(next.deduction().remove().squares(), Mark.CROSS)
                                .mark(next.deduction().place().squares(), Mark.QUEEN)
                        : play.toggle(((Advice.FreeChoice) advice).square(), Mark.QUEEN);
            }
            assertThat(solutions.isEmpty() || solutions.stream().anyMatch(play.queens()::containsAll))
                    .isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anExplanationTakesEveryUniqueBoardToItsEndEvenWithoutTime(boolean outOfTime) {
        Set<Rule> used = EnumSet.noneOf(Rule.class);
        for (PuzzleBoard board : BruteForce.boards(300, 3)) {
            List<List<Square>> solutions = BruteForce.solutions(board);
            if (solutions.size() == 1) {
                List<Square> queens = new ArrayList<>(board.given());
                for (Deduction deduction :
                        Explainer.toTheEnd(Position.start(board), solutions.get(0), () -> outOfTime)) {
                    queens.addAll(deduction.place().squares());
                    used.add(deduction.rule());
                }
                assertThat(queens).containsExactlyInAnyOrderElementsOf(solutions.get(0));
            }
        }
        assertThat(used).contains(outOfTime ? Rule.SEARCH : Rule.LONG_SUPPOSITION);
    }
}
