package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.domain.game.FreePlay;
import java.time.Duration;
import java.time.LocalDateTime;

/**
 * A puzzle that a player has opened, with everything that is saved of it.
 *
 * @param opened when it was first opened, which tells it from similar ones in a list
 * @param elapsed how long the player has had it on the screen
 * @param hinted whether the player has asked for a hint. Best times with hints are kept apart
 */
public record PuzzleInPlay(Puzzle puzzle, FreePlay play, LocalDateTime opened, Duration elapsed, boolean hinted) {
    public PuzzleInPlay withPlay(FreePlay next) {
        return new PuzzleInPlay(puzzle, next, opened, elapsed, hinted);
    }

    public PuzzleInPlay after(Duration time) {
        return new PuzzleInPlay(puzzle, play, opened, elapsed.plus(time), hinted);
    }

    public PuzzleInPlay withHint() {
        return new PuzzleInPlay(puzzle, play, opened, elapsed, true);
    }

    /** The same marks and clock under the puzzle as it is opened now, if that makes it a daily one. */
    public PuzzleInPlay reopenedAs(Puzzle same) {
        return same.daily().isPresent() ? new PuzzleInPlay(same, play, opened, elapsed, hinted) : this;
    }
}
