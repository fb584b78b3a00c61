package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.model.play.Warning;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.Optional;

/**
 * Plays any game or puzzle, one action at a time, and puts it into words. It keeps no state: each call takes a match.
 *
 * <p>A {@link Match} is a game in progress. A front end passes it in with the player's action, and gets back a
 * {@link Turn}, which holds the new match and says what happened.
 */
public interface PlayGame {
    /** Starts a puzzle against the clock. */
    Match startTimed(Puzzle puzzle);

    /** Answers the match's question with a line as the player typed it. */
    Turn answer(Match match, String line, SquareNotation notation);

    /** Carries out an action, or returns a turn that says why it is refused. */
    Turn act(Match match, PlayerAction action);

    /** How the match's squares are written: as the user chose, or else in the game's classic way. */
    SquareNotation notation(Match match, Optional<Coords> chosen);

    /** The question that the player of a game for points must answer, or the result once it is over. */
    Message status(Match match, SquareNotation notation);

    /** Returns the sentences that tell the player of a game for points what happened in a turn. There may be none. */
    List<Message> remarks(Turn turn, SquareNotation notation);

    /** Returns the signs that a game which is still going on can no longer be won. */
    List<Warning> warnings(Match match);
}
