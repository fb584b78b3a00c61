package dev.boardwalk.application.port.in;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.model.play.Warning;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import java.util.List;
import java.util.Optional;

/** Puts any game into words for its player. */
public interface DescribeGame {
    /** How the match's squares are written: as the user chose, or else in the game's classic way. */
    SquareNotation notation(Match match, Optional<Coords> chosen);

    /** The question that the player must answer, or the result once the game is over. */
    Message status(Match match, SquareNotation notation);

    /** Returns the sentences that tell the player what happened in a turn. There may be none. */
    List<Message> remarks(Turn turn, SquareNotation notation);

    /** Returns the signs that a game which is still going on can no longer be won. */
    List<Warning> warnings(Match match);
}
