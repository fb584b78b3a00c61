package dev.boardwalk.application.model.play;

import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.domain.game.Game;
import java.time.Duration;
import java.time.LocalDateTime;

/**
 * The clock of a puzzle that is solved as with a pencil: marks and undos cost nothing, and a clash stops nothing.
 *
 * @param opened when the puzzle was first opened, which tells it from similar ones in a list
 * @param elapsed how long the player has had it on the screen
 * @param hinted whether the player has asked for a hint. Best times with hints are kept apart
 */
public record Timing(Puzzle puzzle, LocalDateTime opened, Duration elapsed, boolean hinted) implements Measure {
    @Override
    public boolean stopsPlay() {
        return false;
    }

    @Override
    public Timing afterUndoing(int steps, Game game) {
        return this;
    }

    public Timing withElapsed(Duration time) {
        return new Timing(puzzle, opened, time, hinted);
    }

    public Timing withHint() {
        return new Timing(puzzle, opened, elapsed, /* hinted= */ true);
    }

    /** The same clock under the puzzle as it is opened now, if that makes it a daily one or one of a pack. */
    public Timing reopenedAs(Puzzle same) {
        return same.daily().isPresent() || same.pack().isPresent() ? new Timing(same, opened, elapsed, hinted) : this;
    }
}
