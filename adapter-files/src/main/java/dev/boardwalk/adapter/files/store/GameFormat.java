package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import java.util.List;

/**
 * How the start of one type of game is stored. The moves and the penalties are stored alike for all games.
 *
 * @param <G> the game's positions
 */
public interface GameFormat<G extends Game> extends Plugin<G> {
    /** What stands on the board before the first move. */
    record Start(Dimensions dimensions, List<Square> given, List<Square> blocked) {}

    Start startOf(G game);

    /** The game before its first move. If no such game starts like this, it throws an {@link IllegalArgumentException}. */
    G restore(Start start, int stepsUndone, int hints);
}
