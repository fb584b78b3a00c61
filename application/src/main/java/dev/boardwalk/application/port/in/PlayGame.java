package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;

/** Plays any game, one action at a time. */
public interface PlayGame {
    /** Answers the match's question with a line as the player typed it. */
    Turn answer(Match match, String line, SquareNotation notation);

    Turn act(Match match, PlayerAction action);
}
