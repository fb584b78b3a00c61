package dev.boardwalk.domain.queens.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.queens.Backtracking;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PuzzleMakerTest {
    @ParameterizedTest
    @EnumSource(Level.class)
    void aPuzzleHasOneSolutionAndNeedsExactlyItsLevel(Level level) {
        RandomGenerator random = new SplittableRandom(1);
        for (int sample = 0; sample < 40; sample++) {
            QueensProblem puzzle =
                    PuzzleMaker.make(5 + sample % 8, level, random).orElseThrow();
            assertThat(solutions(puzzle)).as("%s", puzzle).isOne();
            for (Level reasoning : Level.values()) {
                assertThat(PuzzleGrader.solves(puzzle, reasoning)).isEqualTo(reasoning.compareTo(level) >= 0);
            }
        }
    }

    @Test
    void onRandomBoardsOnlyThoseWithOneSolutionPassForPuzzles() {
        RandomGenerator random = new SplittableRandom(2);
        Set<Long> seen = new HashSet<>();
        for (int sample = 0; sample < 600; sample++) {
            Dimensions board = Dimensions.square(random.nextInt(4, 9));
            Supplier<Square> any = () -> board.squareAt(random.nextInt((int) board.area()));
            QueensProblem problem = new QueensProblem(
                    board.rows(),
                    Stream.generate(any).limit(random.nextInt(3)).toList(),
                    Stream.generate(any).limit(random.nextInt(14)).toList());
            long solutions = solutions(problem);
            seen.add(solutions);
            assertThat(PuzzleMaker.hasOneSolution(problem, Budget.UNLIMITED)).isEqualTo(solutions == 1);
            assertThat(PuzzleGrader.grade(problem).isEmpty() || solutions == 1)
                    .as("%s", problem)
                    .isTrue();
        }
        assertThat(seen).contains(0L, 1L, 2L);
    }

    private static long solutions(QueensProblem problem) {
        AtomicLong count = new AtomicLong();
        new Backtracking(problem, Budget.UNLIMITED).search(solution -> count.incrementAndGet() > 0);
        return count.get();
    }
}
