package dev.boardwalk.adapter.cli.play;

import dev.boardwalk.adapter.cli.output.BoardPainter;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.regions.RegionBoard;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Says how one type of game looks when it is played on the command line: its goal, and what its board shows.
 *
 * @param <G> the game's positions
 */
public interface GamePrinter<G extends Game> extends Plugin<G> {
    /** Returns the sentence that tells the player how to win. */
    Message goal(G game);

    /** Returns the mark of each square that is not empty. */
    Map<Square, BoardPainter.Mark> marks(G game);

    /** Returns the board's regions, if it has any. They are then drawn in place of chequered squares. */
    default Optional<RegionBoard> regions(G game) {
        return Optional.empty();
    }

    /** Returns the squares that show their step's number, in order. */
    default List<Square> path(G game) {
        return List.of();
    }
}
