package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.port.in.Match;
import dev.boardwalk.application.port.in.PlayGame;

/** Reports a game as it goes. */
public interface GameWriter {
    void opening(Match match);

    void turn(PlayGame.Turn turn);

    void ending(Match match);
}
