package dev.boardwalk.adapter.tui.play;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.SquarePicker;
import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.GameBoard;
import dev.boardwalk.domain.game.Score;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Supplies the shared game screen with what differs for one type of game for points: how it looks, its own keys, and how a new
 * game begins.
 *
 * @param <B> the game's boards
 */
public interface GameDisplay<B extends GameBoard> extends Plugin<B> {
    ScreenText text(GameKind kind);

    /** Returns what the title bar shows before the board's size, such as a level. */
    default Optional<Message> subtitle(GameKind kind) {
        return Optional.empty();
    }

    /** Returns a board whose squares are wide enough for what this game writes on them. */
    BoardWidget board(SquareNotation notation);

    Function<Square, Cell> cells(Game game);

    /** Returns the lines to show under the score, such as how it is made up. */
    List<Message> facts(Game game, Score score);

    /** Returns the number that the list of moves gives the first one. It must agree with any numbers on the board. */
    default int firstMoveNumber() {
        return 1;
    }

    /** Returns what is wrong with the position. Each message is shown for as long as it is true. */
    default List<Message> problems(Game game) {
        return List.of();
    }

    /** Returns where the cursor goes when the game opens and after an undo, or nothing to leave it where it is. */
    default Optional<Square> focus(Game game) {
        return Optional.empty();
    }

    /** Returns the key that makes a move, as the footer and the help show it. */
    KeyHelp moveKey();

    /** Returns the keys that only this game has. */
    default List<KeyHelp> ownKeys() {
        return List.of();
    }

    /** Acts on one of the game's own keys, and returns whether it was one. */
    default boolean handle(KeyStroke key, Game game, SquarePicker picker) {
        return false;
    }

    /** Begins a new game like one that has just been left, after asking whatever it needs to know. */
    void startAnother(Match previous, GameOpener games);
}
