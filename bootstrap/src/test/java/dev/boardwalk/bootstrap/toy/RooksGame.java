package dev.boardwalk.bootstrap.toy;

import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Score;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A toy game: fill a square board with rooks, no two of which share a row or a column. */
record RooksGame(Dimensions dimensions, List<Square> moves, int stepsUndone, int hints) implements Game {
    static final GameKind KIND = new GameKind("rooks", ToyWords.of("Rooks"), RooksGame.class);

    static Match newMatch(int size) {
        return Match.of(KIND, new RooksGame(Dimensions.square(size), List.of(), 0, 0));
    }

    @Override
    public List<Square> goodMoves() {
        return IntStream.range(0, (int) dimensions.area())
                .mapToObj(dimensions::squareAt)
                .filter(square ->
                        moves.stream().noneMatch(rook -> rook.row() == square.row() || rook.col() == square.col()))
                .toList();
    }

    @Override
    public Game place(Square square) {
        return new RooksGame(
                dimensions, Stream.concat(moves.stream(), Stream.of(square)).toList(), stepsUndone, hints);
    }

    @Override
    public Game undo(int steps) {
        return new RooksGame(dimensions, movesAfterUndoing(steps), stepsUndone + steps, hints);
    }

    @Override
    public Game payForHint() {
        return new RooksGame(dimensions, moves, stepsUndone, hints + 1);
    }

    @Override
    public boolean isStopped() {
        return false;
    }

    @Override
    public boolean isWon() {
        return moves.size() == dimensions.rows();
    }

    @Override
    public Score score() {
        return new Score(moves.size(), stepsUndone, hints);
    }
}
