package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleHint;
import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.domain.game.FreePlay;
import java.util.Optional;

/** Starts the free play of a puzzle, and gives hints. It keeps no state. */
public interface PlayPuzzles {
    PuzzleInPlay start(Puzzle puzzle);

    /** The hint for the player's marks, or nothing if none is found in time. The puzzle must not be solved yet. */
    Optional<PuzzleHint> hint(FreePlay play);
}
