package dev.boardwalk.adapter.files.store;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.KnightBoard;
import java.util.List;
import java.util.Set;

/**
 * Rebuilds the board of a saved knight's game, when {@link SavedGameFile} loads it. The knight's first square is saved
 * as the one given square, and the board's holes as blocked squares.
 */
public final class KnightGameFormat implements GameFormat<KnightBoard> {
    @Override
    public Class<KnightBoard> handles() {
        return KnightBoard.class;
    }

    @Override
    public KnightBoard board(Dimensions dimensions, List<Square> given, List<Square> blocked) {
        if (given.size() != 1) {
            throw new IllegalArgumentException("The knight needs one square to start on");
        }
        return new KnightBoard(new Board(dimensions, Set.copyOf(blocked)), given.get(0));
    }
}
