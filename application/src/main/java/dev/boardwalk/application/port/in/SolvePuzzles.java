package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.puzzle.Analysis;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.regions.RegionBoard;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;

/** Solves, explains and counts the boards of puzzles. Each method returns nothing if the time runs out. */
public interface SolvePuzzles {
    Optional<Analysis> solve(PuzzleBoard board, boolean explain, Optional<Duration> timeout);

    Optional<BigInteger> count(RegionBoard board, Optional<Duration> timeout);
}
