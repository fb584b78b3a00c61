package dev.boardwalk.adapter.cli.play;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Turn;

/** Reports a game as it goes. */
public interface GameWriter {
    void opening(Match match);

    void turn(Turn turn);

    void ending(Match match);
}
