package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;

/**
 * Plays any game, one action at a time. It keeps no state: each call takes a match, and returns a turn that holds the
 * next one.
 */
public interface PlayGame {
    /** Answers the match's question with a line as the player typed it. */
    Turn answer(Match match, String line, SquareNotation notation);

    /** Carries out an action, or returns a turn that says why it is refused. */
    Turn act(Match match, PlayerAction action);
}
