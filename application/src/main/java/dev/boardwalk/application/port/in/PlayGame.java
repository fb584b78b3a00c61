package dev.boardwalk.application.port.in;

import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;

/** Playing the games. A match is immutable, so a front end keeps it and passes it back with each move. */
public interface PlayGame {
    /** The queens game on an empty board. */
    Match newGame(int size);

    Match newGame(GeneratePuzzles.Puzzle puzzle);

    /** The knight's game, from a square that has a tour. */
    Match newGame(Dimensions board, Square start);

    /** Answers the match's question with a line as the player typed it. */
    Turn answer(Match match, String line, SquareNotation notation);

    Turn act(Match match, PlayerAction action);

    /** A match after a move, and what happened. */
    record Turn(Match match, PlayEvent event) {
        /** Whether the player should hear the bell: the move was refused, or has stopped the game. */
        public boolean isAlarming() {
            return event instanceof PlayEvent.Refused
                    || event instanceof PlayEvent.Attacked
                    || (event instanceof PlayEvent.Placed && match.game().isStopped());
        }
    }
}
