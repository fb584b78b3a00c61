package dev.boardwalk.application.port.in;

import dev.boardwalk.application.notation.SquareNotation;

/** Playing the queens game. A match is immutable, so a front end keeps it and passes it back with each move. */
public interface Playing {
    Match newGame(int size);

    /** Answers the match's question with a line as the player typed it. */
    Turn answer(Match match, String line, SquareNotation notation);

    Turn act(Match match, Action action);

    /** A match after a move, and what happened. */
    record Turn(Match match, PlayEvent event) {}
}
