package dev.boardwalk.domain.queens.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.Reasoner;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.queens.Boards;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.EnumSet;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PuzzleMakerTest {
    @ParameterizedTest
    @EnumSource(names = {"EASY", "MEDIUM", "HARD"})
    void aPuzzleHasOneSolutionAndNeedsExactlyItsLevel(Level level) {
        RandomGenerator random = new SplittableRandom(1);
        for (int sample = 0; sample < 40; sample++) {
            QueensProblem puzzle =
                    PuzzleMaker.make(5 + sample % 8, level, random).orElseThrow();

            assertThat(Boards.textbookSolutions(puzzle)).as("%s", puzzle).hasSize(1);
            for (Level reasoning : EnumSet.range(Level.EASY, Level.HARD)) {
                assertThat(Grader.solves(puzzle, reasoning)).isEqualTo(reasoning.compareTo(level) >= 0);
            }
            assertThat(Reasoner.run(Position.start(puzzle), Rule.LONG_SUPPOSITION, Integer.MAX_VALUE)
                            .deductions())
                    .filteredOn(deduction -> !deduction.steps().isEmpty())
                    .hasSizeLessThanOrEqualTo(3)
                    .allMatch(supposition -> supposition.steps().size() <= 3);
        }
    }
}
