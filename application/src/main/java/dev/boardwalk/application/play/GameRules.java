package dev.boardwalk.application.play;

import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.Warning;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.ClashWords;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.GameBoard;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.game.HintFinder;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * What one game supplies so that it can be played for points: its prompts, its refusals and its hints. Undoing, scoring and
 * the questions around them are the same for every game.
 *
 * @param <B> the game's boards
 */
public interface GameRules<B extends GameBoard> extends Plugin<B> {
    /** The kinds of match that these rules add to the table of scores. */
    List<GameKind> kinds();

    default B boardOf(Game game) {
        return handles().cast(game.board());
    }

    /** How squares are written: as the user chose, or else in this game's classic way. */
    SquareNotation notation(Dimensions board, Optional<Coords> chosen);

    /** The question that asks for the next move. {@code convention} tells in a few words how to write a square. */
    Message prompt(Game game, Message convention);

    /** Returns why a square that is not blocked cannot be played, or nothing if it can. */
    Optional<Reason> refusal(Game game, Square square);

    /** Why no square can be played while the game is stopped. */
    Reason refusalWhileStopped();

    default Message describe(GameBoard board, Clash clash) {
        return ClashWords.brokenRule(board, clash);
    }

    /** What the player is told when no good move is left. */
    Message deadEnd();

    /** Signs that the game can no longer be won, although it has not stopped. They are free. */
    default List<Warning> warnings(Game game) {
        return List.of();
    }

    /** A hint for a game that is not yet won, or none if the budget runs out first. */
    Optional<PlayEvent.Hinted> hint(Game game, Budget budget);

    /** Finds a hint, and has {@code explain} word it unless it is to undo. Crosses are only notes here, so they are ignored. */
    static <R> Optional<PlayEvent.Hinted> hint(
            HintFinder<R> finder, Game game, Budget budget, Function<Hint.Play<R>, PlayEvent.Hinted> explain) {
        return finder.find(game.marks().withoutCrosses(), budget).map(hint -> {
            if (hint instanceof Hint.Mistake<R> mistake) {
                return new PlayEvent.Hinted(
                        Reason.of("take-back", "hint.take-back", mistake.steps()),
                        Optional.empty(),
                        OptionalInt.of(mistake.steps()),
                        List.of());
            }
            return explain.apply((Hint.Play<R>) hint);
        });
    }
}
