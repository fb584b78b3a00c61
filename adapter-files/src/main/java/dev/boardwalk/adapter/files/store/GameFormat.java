package dev.boardwalk.adapter.files.store;

import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.GameBoard;
import java.util.List;

/**
 * Rebuilds the board of a saved game from its size, its given pieces and its blocked squares. {@link SavedGameFile}
 * stores all kinds of game alike, and needs one of these for each kind, such as the queens or the knight.
 *
 * @param <B> the game's boards
 */
public interface GameFormat<B extends GameBoard> extends Plugin<B> {
    /** If no such game starts like this, it throws an {@link IllegalArgumentException}. */
    B board(Dimensions dimensions, List<Square> given, List<Square> blocked);
}
