package dev.boardwalk.domain.queens.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.Boards;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.RandomBoards;
import dev.boardwalk.domain.queens.SolutionFamily;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardCompletionTest {
    @Test
    void itFindsASolutionExactlyWhenTheTextbookDoes() {
        int solvable = 0;
        for (QueensProblem board : RandomBoards.many(1500, 11, 2)) {
            List<Placement> solutions = Boards.textbookSolutions(board);
            solvable += solutions.isEmpty() ? 0 : 1;
            for (Outcome<Placement, NoSolution> outcome : List.of(
                    BoardCompletion.any(board, Budget.UNLIMITED),
                    BoardCompletion.random(board, new SplittableRandom(solvable), Budget.UNLIMITED))) {
                assertThat(outcome)
                        .as("%s", board)
                        .isInstanceOf(solutions.isEmpty() ? Outcome.Impossible.class : Outcome.Found.class);
                outcome.found().ifPresent(found -> assertThat(solutions).contains(found));
            }
        }
        assertThat(solvable).isBetween(300, 1200);
    }

    @Test
    void theFastListingHasTheTextbooksOrder() {
        for (QueensProblem board : RandomBoards.many(300, 11, 3)) {
            List<Placement> listed = new ArrayList<>();
            assertThat(OrderedListing.search(board, Budget.UNLIMITED, listed::add))
                    .isTrue();
            assertThat(listed).as("%s", board).isEqualTo(Boards.textbookSolutions(board));
        }
    }

    @Test
    void skippingDeadBranchesKeepsTheOrder() {
        QueensProblem board = RandomBoards.of(22, 0, 0.66, new SplittableRandom(5));
        List<Placement> listed = new ArrayList<>();
        OrderedListing.search(board, Budget.UNLIMITED, listed::add);
        assertThat(listed).isNotEmpty().isEqualTo(Boards.textbookSolutions(board));
    }

    @Test
    void emptyBoardsAreSolvedByFormulaAndAtRandom() {
        IntStream.concat(IntStream.range(4, 300), IntStream.of(1, 10_000, 100_001))
                .forEach(size -> {
                    QueensProblem board = QueensProblem.empty(size);
                    assertSolves(BoardCompletion.any(board, Budget.UNLIMITED), board);
                    assertSolves(BoardCompletion.random(board, new SplittableRandom(size), Budget.UNLIMITED), board);
                });
    }

    @ParameterizedTest
    @CsvSource({"100,0.2", "200,0.6", "300,0.85", "1000,0.5", "1000,0.97", "10000,0.5"})
    void partOfASolutionIsCompleted(int size, double share) {
        RandomGenerator random = new SplittableRandom(size);
        QueensProblem board = new QueensProblem(
                size,
                queens(randomSolution(size, random))
                        .filter(queen -> random.nextDouble() < share)
                        .toList(),
                List.of());
        assertSolves(BoardCompletion.any(board, Budget.UNLIMITED), board);
    }

    /** Past 64 free rows the search counts candidates in another way. */
    @Test
    void onLargeSparseBoardsTheSearchCountsAsTheTextbookDoes() {
        RandomGenerator random = new SplittableRandom(7);
        for (int size = 65; size < 75; size++) {
            Dimensions dimensions = Dimensions.square(size);
            Set<Square> open =
                    new HashSet<>(queens(randomSolution(size, random)).toList());
            open.addAll(queens(randomSolution(size, random)).toList());
            QueensProblem board = new QueensProblem(
                    size,
                    List.of(),
                    IntStream.range(0, size * size)
                            .mapToObj(dimensions::squareAt)
                            .filter(square -> !open.contains(square))
                            .toList());
            assertThat(new LineBranchingSearch(new RemainingBoard(board))
                            .count(Budget.UNLIMITED)
                            .orElseThrow())
                    .isGreaterThan(1)
                    .isEqualTo(Boards.textbookSolutions(board).size());
            assertSolves(BoardCompletion.any(board, Budget.UNLIMITED), board);
        }
    }

    @Test
    void simpleReasonsAreNamed() {
        assertThat(reason("Q...\n..x.\n....\n...Q"))
                .isEqualTo(new NoSolution.GivensAttack(
                        new Clash(new Square(0, 0), new Square(3, 3), Clash.Cause.FALLING_DIAGONAL)));
        assertThat(reason("Q...\n..xx\n....\n....")).isEqualTo(new NoSolution.EmptyRow(1));
        assertThat(reason("..x.\n..x.\n..x.\n..x.")).isEqualTo(new NoSolution.EmptyColumn(2));
        assertThat(reason("Q...\n....\n....\n....")).isEqualTo(new NoSolution.Exhausted());
    }

    @Test
    void aSpentBudgetIsNeverCalledImpossible() {
        QueensProblem board = RandomBoards.of(60, 0, 0.86, new SplittableRandom(1));
        assertThat(BoardCompletion.any(board, () -> true)).isInstanceOf(Outcome.GaveUp.class);
    }

    @Test
    void theNinetyTwoFallIntoElevenFamiliesOfEightAndOneOfFour() {
        assertThat(Boards.textbookSolutions(QueensProblem.empty(8)).stream()
                        .flatMapToInt(solution -> SolutionFamily.sizeIfFirstMember(solution).stream())
                        .sorted())
                .containsExactly(4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8);
    }

    private static NoSolution reason(String drawing) {
        return ((Outcome.Impossible<Placement, NoSolution>)
                        BoardCompletion.any(Boards.problem(drawing), Budget.UNLIMITED))
                .reason();
    }

    private static Placement randomSolution(int size, RandomGenerator random) {
        return BoardCompletion.random(QueensProblem.empty(size), random, Budget.UNLIMITED)
                .found()
                .orElseThrow();
    }

    private static Stream<Square> queens(Placement solution) {
        return IntStream.range(0, solution.size()).mapToObj(row -> new Square(row, solution.column(row)));
    }

    private static void assertSolves(Outcome<Placement, NoSolution> outcome, QueensProblem board) {
        assertThat(Boards.solves(outcome.found().orElseThrow(), board))
                .as("N = %d", board.size())
                .isTrue();
    }
}
