package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Puzzle;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;

/** Playing the games. A match is immutable, so a front end keeps it and passes it back with each move. */
public interface PlayGame {
    /** The queens game on an empty board. */
    Match newGame(int size);

    Match newGame(Puzzle puzzle);

    /** The knight's game, from a square that has a tour. */
    Match newGame(Dimensions board, Square start);

    /** Answers the match's question with a line as the player typed it. */
    Turn answer(Match match, String line, SquareNotation notation);

    Turn act(Match match, PlayerAction action);
}
