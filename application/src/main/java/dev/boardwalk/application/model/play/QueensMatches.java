package dev.boardwalk.application.model.play;

import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.queens.QueensProblem;

/** Defines the {@link GameKind} of the classic queens game, and starts matches of it. */
public final class QueensMatches {
    public static final GameKind CLASSIC = new GameKind("queens", Message.of("kind.queens"), QueensProblem.class);

    private QueensMatches() {}

    public static Match onEmptyBoard(int size) {
        return Match.forPoints(CLASSIC, QueensProblem.empty(Limit.QUEENS_GAME.check(size)));
    }
}
