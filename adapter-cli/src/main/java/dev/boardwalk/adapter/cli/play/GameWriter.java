package dev.boardwalk.adapter.cli.play;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Turn;

/** Writes the opening, each turn and the ending of a game that is played on the command line, in one format. */
public interface GameWriter {
    void opening(Match match);

    void turn(Turn turn);

    void ending(Match match);
}
