package dev.boardwalk.adapter.tui.play;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.adapter.tui.widget.SquarePicker;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Supplies the shared game screen with what differs for one type of game: how it looks, its own keys, and how a new
 * game begins.
 *
 * @param <G> the game's positions
 */
public interface GameDisplay<G extends Game> extends Plugin<G> {
    ScreenText text(GameKind kind);

    /** Returns what the title bar shows before the board's size, such as a level. */
    default Optional<Message> subtitle(GameKind kind) {
        return Optional.empty();
    }

    /** Returns a board whose squares are wide enough for what this game writes on them. */
    BoardWidget board(SquareNotation notation);

    Function<Square, Cell> cells(G game);

    /** Returns the lines to show under the score, such as how it is made up. */
    List<Message> facts(G game);

    /** Returns the number that the list of moves gives the first one. It must agree with any numbers on the board. */
    default int firstMoveNumber() {
        return 1;
    }

    /** Returns what is wrong with the position. Each message is shown for as long as it is true. */
    default List<Message> problems(G game) {
        return List.of();
    }

    /** Returns where the cursor goes when the game opens and after an undo, or nothing to leave it where it is. */
    default Optional<Square> focus(G game) {
        return Optional.empty();
    }

    /** Returns the key that makes a move, as the footer and the help show it. */
    KeyHelp moveKey();

    /** Returns the keys that only this game has. */
    default List<KeyHelp> ownKeys() {
        return List.of();
    }

    /** Acts on one of the game's own keys, and returns whether it was one. */
    default boolean handle(KeyStroke key, G game, SquarePicker picker) {
        return false;
    }

    /** Begins a new game like one that has just been left, after asking whatever it needs to know. */
    void startAnother(GameKind kind, G previous, GameOpener games);
}
