package dev.boardwalk.adapter.files.store;

import dev.boardwalk.domain.queens.QueensGame;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;

/** Stores the start of a queens game: its given queens and its blocked squares. */
public final class QueensGameFormat implements GameFormat<QueensGame> {
    @Override
    public Class<QueensGame> handles() {
        return QueensGame.class;
    }

    @Override
    public Start startOf(QueensGame game) {
        return new Start(
                game.dimensions(), game.problem().given(), game.problem().blocked());
    }

    @Override
    public QueensGame restore(Start start, int stepsUndone, int hints) {
        int size = start.dimensions().rows();
        if (size != start.dimensions().cols()) {
            throw new IllegalArgumentException("Queens need a square board");
        }
        return new QueensGame(new QueensProblem(size, start.given(), start.blocked()), List.of(), stepsUndone, hints);
    }
}
