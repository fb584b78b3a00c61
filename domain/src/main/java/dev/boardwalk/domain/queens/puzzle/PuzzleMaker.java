package dev.boardwalk.domain.queens.puzzle;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.BoardCompletion;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Makes puzzles by removing clues, as Sudoku generators do. It starts from a random solution, with a few of its queens
 * given and every square outside the solution blocked. It then unblocks the squares in random order, and blocks one
 * again if the level's reasoning can no longer solve the puzzle. One attempt therefore runs the {@link Grader} about
 * N * N times.
 */
public final class PuzzleMaker {
    private static final int ATTEMPTS = 400;

    private PuzzleMaker() {}

    /**
     * Makes a puzzle that needs exactly this level. Returns nothing if every attempt comes out easier, as happens when
     * the board is too small for the level.
     */
    public static Optional<QueensProblem> make(int size, Level level, RandomGenerator random) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            // On a small board, even one given queen can leave nothing to reason about, so the later attempts give
            // none.
            int givens = attempt > ATTEMPTS / 2 ? 0 : Math.max(1, size / (level == Level.EASY ? 4 : 6));
            QueensProblem puzzle = randomPuzzle(size, givens, level, random);
            if (Grader.grade(puzzle).equals(Optional.of(level))) {
                return Optional.of(puzzle);
            }
        }
        return Optional.empty();
    }

    private static QueensProblem randomPuzzle(int size, int givens, Level level, RandomGenerator random) {
        QueensProblem empty = QueensProblem.empty(size);
        Placement solution =
                BoardCompletion.random(empty, random, Budget.UNLIMITED).found().orElseThrow();
        List<Square> squares = new ArrayList<>(IntStream.range(0, size * size)
                .mapToObj(empty.dimensions()::squareAt)
                .toList());
        Collections.shuffle(squares, new Random(random.nextLong()));
        List<Square> given =
                squares.stream().filter(solution::hasQueenOn).limit(givens).toList();
        List<Square> blocked = new ArrayList<>(
                squares.stream().filter(square -> !solution.hasQueenOn(square)).toList());
        for (int i = blocked.size() - 1; i >= 0; i--) {
            Square freed = blocked.remove(i);
            if (!Grader.solves(new QueensProblem(size, given, blocked), level)) {
                blocked.add(freed);
            }
        }
        Comparator<Square> readingOrder = Comparator.comparingInt(empty.dimensions()::indexOf);
        return new QueensProblem(
                size,
                given.stream().sorted(readingOrder).toList(),
                blocked.stream().sorted(readingOrder).toList());
    }
}
