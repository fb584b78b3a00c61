package dev.boardwalk.adapter.cli.output;

import dev.boardwalk.application.port.in.Match;
import dev.boardwalk.application.port.in.Playing;

/** Reports a game as it goes. */
public interface GameWriter {
    void opening(Match match);

    void turn(Playing.Turn turn);

    void ending(Match match);
}
