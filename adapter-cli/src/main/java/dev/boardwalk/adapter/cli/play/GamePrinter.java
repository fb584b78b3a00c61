package dev.boardwalk.adapter.cli.play;

import dev.boardwalk.adapter.cli.io.Output;
import dev.boardwalk.adapter.cli.io.Streams;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.GameBoard;

/**
 * Says how one type of game looks when it is played on the command line: its goal, and its board.
 * {@link TextGameWriter} writes the rest, which is the same for all games.
 *
 * @param <B> the game's boards
 */
public interface GamePrinter<B extends GameBoard> extends Plugin<B> {
    /** Returns the sentence that tells the player how to win. */
    Message goal(Game game);

    void paint(Game game, Output out, SquareNotation notation, Streams streams);
}
