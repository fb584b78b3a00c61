package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.puzzle.Analysis;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;

/** Solves, explains and counts the boards of puzzles. Each method returns nothing if the time runs out. */
public interface SolvePuzzles {
    Optional<Analysis> solve(PuzzleBoard board, boolean explain, Optional<Duration> timeout);

    Optional<BigInteger> count(PuzzleBoard board, Optional<Duration> timeout);

    /** Another variant of the puzzle, under whose rules the same squares have exactly one solution, if one is found quickly. */
    Optional<PuzzleType> variantWithOneSolution(PuzzleBoard board);
}
