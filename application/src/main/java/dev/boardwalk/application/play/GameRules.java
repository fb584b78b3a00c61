package dev.boardwalk.application.play;

import dev.boardwalk.application.model.Plugin;
import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.Warning;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;

/**
 * What one game supplies so that it can be played: its prompts, its refusals and its hints. Undoing, scoring and the
 * questions around them are the same for every game, and belong to the {@link Referee}.
 *
 * @param <G> the game's positions
 */
public interface GameRules<G extends Game> extends Plugin<G> {
    /** The kinds of match that are played by these rules. */
    List<GameKind> kinds();

    /** How squares are written: as the user chose, or else in this game's classic way. */
    SquareNotation notation(Dimensions board, Optional<Coords> chosen);

    /** The question that asks for the next move. {@code convention} tells in a few words how to write a square. */
    Message prompt(G game, Message convention);

    /** Returns why a square of the board cannot be played, or nothing if it can. */
    Optional<Reason> refusal(G game, Square square);

    /** Why no square can be played while the game is stopped. */
    Reason refusalWhileStopped();

    /** The attacks on the piece that was placed last. */
    default List<PlayEvent.Attack> attacks(G game) {
        return List.of();
    }

    /** What the player is told when no good move is left. */
    Message deadEnd();

    /** Signs that the game can no longer be won, although it has not stopped. They are free. */
    default List<Warning> warnings(G game) {
        return List.of();
    }

    /** A hint for a game that is not yet won, or none if the budget runs out first. */
    Optional<PlayEvent.Hinted> hint(G game, Budget budget);

    /** Puts a solver's hint into words for the player. {@code explain} words the reason for playing a square. */
    static <R> PlayEvent.Hinted explained(Hint<R> hint, BiFunction<R, Square, Reason> explain) {
        if (hint instanceof Hint.Play<R> play) {
            return new PlayEvent.Hinted(
                    explain.apply(play.reason(), play.square()), hint.target(), OptionalInt.empty());
        }
        return takeBack(((Hint.TakeBack<R>) hint).steps());
    }

    static PlayEvent.Hinted takeBack(int steps) {
        return new PlayEvent.Hinted(
                Reason.of("take-back", "hint.take-back", steps), Optional.empty(), OptionalInt.of(steps));
    }
}
