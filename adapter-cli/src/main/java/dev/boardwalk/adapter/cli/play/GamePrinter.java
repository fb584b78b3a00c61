package dev.boardwalk.adapter.cli.play;

import dev.boardwalk.adapter.cli.output.BoardPainter;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import java.util.List;
import java.util.Map;

/**
 * How one type of game looks in the line-at-a-time mode.
 *
 * @param <G> the game's positions
 */
public interface GamePrinter<G extends Game> extends Plugin<G> {
    /** What the player must do to win. */
    Message goal(G game);

    /** What stands on the squares that are not empty. */
    Map<Square, BoardPainter.Mark> marks(G game);

    /** The squares that show their step's number, in order. */
    default List<Square> path(G game) {
        return List.of();
    }
}
