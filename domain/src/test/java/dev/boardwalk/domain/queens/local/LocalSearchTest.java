package dev.boardwalk.domain.queens.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.queens.Boards;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.IntSummaryStatistics;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalSearchTest {
    private static final int RUNS = 20_000;

    /** The moves of the solved runs, and of the others. */
    private record Runs(IntSummaryStatistics solved, IntSummaryStatistics failed) {
        double solvedShare() {
            return (double) solved.getCount() / (solved.getCount() + failed.getCount());
        }
    }

    private static Runs run(int runs, int mostSteps, Function<RandomGenerator, LocalSearch> start) {
        RandomGenerator random = new SplittableRandom(1);
        Runs results = new Runs(new IntSummaryStatistics(), new IntSummaryStatistics());
        for (int run = 0; run < runs; run++) {
            LocalSearch search = start.apply(random);
            int moves = 0;
            for (boolean stuck = false; !stuck && !search.isSolved() && moves < mostSteps; ) {
                LocalStep step = search.step();
                stuck = step.kind() == LocalStep.Kind.STUCK;
                moves += step.isEffort() ? 1 : 0;
            }
            assertThat(Boards.solves(
                            search.board().placement(),
                            QueensProblem.empty(search.board().size())))
                    .isEqualTo(search.isSolved());
            (search.isSolved() ? results.solved() : results.failed()).accept(moves);
        }
        return results;
    }

    /** Russell and Norvig round to 14%, 4 moves and 3. Three standard errors of 20,000 runs add 0.7% to the half. */
    @Test
    void steepestAscentSolvesFourteenPercent() {
        Runs runs = run(RUNS, Integer.MAX_VALUE, random -> new HillClimbing(8, HillClimbing.Choice.BEST, 0, 0, random));

        assertThat(runs.solvedShare()).isBetween(0.128, 0.152);
        assertThat(runs.solved().getAverage()).isBetween(3.5, 4.5);
        assertThat(runs.failed().getAverage()).isBetween(2.5, 3.5);
    }

    /** They give 94%, with roughly 21 moves and 64. */
    @Test
    void aHundredSidewaysMovesRaiseThatToNinetyFour() {
        Runs runs =
                run(RUNS, Integer.MAX_VALUE, random -> new HillClimbing(8, HillClimbing.Choice.BEST, 100, 0, random));

        assertThat(runs.solvedShare()).isBetween(0.93, 0.95);
        assertThat(runs.solved().getAverage()).isBetween(18.0, 22.0);
        assertThat(runs.failed().getAverage()).isBetween(57.0, 67.0);
    }

    /** About six climbs of 3 moves fail before one of 4 succeeds. */
    @Test
    void restartsSolveEveryRunInAboutTwentyTwoMoves() {
        Runs runs =
                run(2000, Integer.MAX_VALUE, random -> new HillClimbing(8, HillClimbing.Choice.BEST, 0, 1000, random));

        assertThat(runs.solvedShare()).isOne();
        assertThat(runs.solved().getAverage()).isBetween(20.0, 24.0);
    }

    @Test
    void minConflictsNeedsAboutFiftyMovesOnALargeBoard() {
        Runs runs = run(60, 10_000, random -> new MinConflicts(20_000, random));

        assertThat(runs.solvedShare()).isOne();
        assertThat(runs.solved().getAverage()).isBetween(35.0, 70.0);
    }

    @Test
    void annealingSolvesFarMoreThanItDoesWhenHeldHot() {
        assertThat(run(200, 5000, random -> new SimulatedAnnealing(8, 1, 0.999, random))
                        .solvedShare())
                .isGreaterThan(0.9);
        assertThat(run(200, 5000, random -> new SimulatedAnnealing(8, 100, 1, random))
                        .solvedShare())
                .isLessThan(0.1);
    }

    @ParameterizedTest
    @CsvSource({"24748552, 24", "32752411, 23", "24415124, 20", "32543213, 11"})
    void fitnessIsThatOfTheTextbooksFigure(String columns, long fitness) {
        FullBoard board = FullBoard.of(columns.chars().map(digit -> digit - '1').toArray());

        assertThat(new GeneticAlgorithm.Individual(board, Optional.empty()).fitness())
                .isEqualTo(fitness);
    }

    @Test
    void aChildIsItsParentsCrossedAndSelectionRaisesTheMeanFitness() {
        GeneticAlgorithm search = new GeneticAlgorithm(8, 400, 0.1, new SplittableRandom(1));
        double before = meanFitness(search);
        IntStream.range(0, 30).forEach(generation -> search.step());

        assertThat(meanFitness(search)).isGreaterThan(before + 0.5);
        for (GeneticAlgorithm.Individual child : search.population()) {
            GeneticAlgorithm.Birth birth = child.birth().orElseThrow();
            assertThat(IntStream.range(0, 8)
                            .filter(row -> row != birth.mutatedRow().orElse(-1)))
                    .allMatch(row -> child.board().column(row)
                            == (row < birth.cut() ? birth.firstParent() : birth.secondParent()).column(row));
        }
    }

    private static double meanFitness(GeneticAlgorithm search) {
        return search.population().stream()
                .mapToLong(GeneticAlgorithm.Individual::fitness)
                .average()
                .orElseThrow();
    }

    @Test
    void aMoveLeavesThePairsThatWerePredictedAndThatAFreshCountFinds() {
        RandomGenerator random = new SplittableRandom(1);
        FullBoard board = FullBoard.random(9, random);
        for (int move = 0; move < 500; move++) {
            int row = random.nextInt(9);
            int col = random.nextInt(9);
            long predicted = board.pairsAfterMove(row, col);
            board.move(row, col);

            assertThat(board.attackingPairs())
                    .isEqualTo(predicted)
                    .isEqualTo(FullBoard.of(
                                    IntStream.range(0, 9).map(board::column).toArray())
                            .attackingPairs());
        }
    }
}
