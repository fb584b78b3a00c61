package dev.boardwalk.adapter.files.store;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import java.util.List;

/** Rebuilds the board of a saved queens game, when {@link SavedGameFile} loads it. */
public final class QueensGameFormat implements GameFormat<QueensProblem> {
    @Override
    public Class<QueensProblem> handles() {
        return QueensProblem.class;
    }

    @Override
    public QueensProblem board(Dimensions dimensions, List<Square> given, List<Square> blocked) {
        if (dimensions.rows() != dimensions.cols()) {
            throw new IllegalArgumentException("Queens need a square board");
        }
        return new QueensProblem(dimensions.rows(), given, blocked);
    }
}
