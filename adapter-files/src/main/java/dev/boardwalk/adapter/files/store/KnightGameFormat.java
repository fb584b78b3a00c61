package dev.boardwalk.adapter.files.store;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.knight.KnightGame;
import java.util.List;
import java.util.Set;

/** Stores the start of a knight's game. The knight's first square is the one given square, and holes are blocked ones. */
public final class KnightGameFormat implements GameFormat<KnightGame> {
    @Override
    public Class<KnightGame> handles() {
        return KnightGame.class;
    }

    @Override
    public Start startOf(KnightGame game) {
        return new Start(
                game.dimensions(),
                List.of(game.start()),
                List.copyOf(game.board().holes()));
    }

    @Override
    public KnightGame restore(Start start, int stepsUndone, int hints) {
        Board board = new Board(start.dimensions(), Set.copyOf(start.blocked()));
        if (start.given().size() != 1 || !board.contains(start.given().get(0))) {
            throw new IllegalArgumentException("The knight needs one square to start on");
        }
        return new KnightGame(board, start.given().get(0), List.of(), stepsUndone, hints);
    }
}
