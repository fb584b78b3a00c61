package dev.boardwalk.adapter.tui.play;

import com.googlecode.lanterna.input.KeyStroke;
import dev.boardwalk.adapter.tui.screen.KeyHelp;
import dev.boardwalk.adapter.tui.screen.ScreenText;
import dev.boardwalk.adapter.tui.widget.BoardWidget;
import dev.boardwalk.adapter.tui.widget.Canvas;
import dev.boardwalk.adapter.tui.widget.Cell;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Supplies the game screen, {@link GameView}, with what differs between play for points ({@link PointsMode}) and play
 * against the clock ({@link ClockMode}): what is drawn, and what the keys mean.
 */
interface PlayMode {
    ScreenText text(Match match);

    String subtitle(Match match);

    List<KeyHelp> keys(Match match);

    BoardWidget board(Match match, SquareNotation notation);

    /** What each square shows in a picture of the game. */
    Function<Square, Cell> preview(Game game);

    void draw(GameView view, Canvas body, Canvas line);

    /** Acts on a key before the cursor and the line of text get it, and returns whether it was used. */
    boolean handle(GameView view, KeyStroke key);

    /** Acts on a key once the game is over, and returns whether it was used. */
    default boolean handleWhenOver(Match match, KeyStroke key) {
        return false;
    }

    /** Takes note of a turn that has just been played, and returns it as the screen should keep it. */
    Turn receive(Match before, Turn played, SquareNotation notation);

    /** Returns where the cursor goes when the game opens and after an undo, or nothing to leave it where it is. */
    default Optional<Square> focus(Game game) {
        return Optional.empty();
    }

    /** Begins a game like the one that has just been closed, after asking whatever it needs to know. */
    void startAnother(Match previous);

    default void onOpen(Match match) {}

    /** Returns the match as the time that has passed leaves it. */
    default Match tick(Match match) {
        return match;
    }

    default void onClose(Match match) {}
}
