package dev.boardwalk.bootstrap.toy;

import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.GameBoard;
import java.util.List;

/** The board of a toy game: fill it with rooks, no two of which share a row or a column. */
record RooksBoard(Dimensions dimensions) implements GameBoard {
    static final GameKind KIND = new GameKind("rooks", ToyWords.of("Rooks"), RooksBoard.class);

    static Match newMatch(int size) {
        return Match.forPoints(KIND, new RooksBoard(Dimensions.square(size)));
    }

    @Override
    public int piecesNeeded() {
        return dimensions.rows();
    }

    @Override
    public List<Square> goodMoves(List<Square> rooks) {
        return dimensions
                .squares()
                .filter(square ->
                        rooks.stream().noneMatch(rook -> rook.row() == square.row() || rook.col() == square.col()))
                .toList();
    }
}
