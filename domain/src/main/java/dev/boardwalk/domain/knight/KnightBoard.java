package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.GameBoard;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The board of the game in which the player jumps a knight to every square once. Each visited square counts as a piece.
 * The start is given, so it earns no points and cannot be undone.
 */
public record KnightBoard(Board shape, Square start) implements GameBoard {
    public KnightBoard {
        if (!shape.contains(start)) {
            throw new IllegalArgumentException(start + " is not a square of the board");
        }
    }

    @Override
    public Dimensions dimensions() {
        return shape.dimensions();
    }

    @Override
    public List<Square> given() {
        return List.of(start);
    }

    @Override
    public List<Square> blocked() {
        return List.copyOf(shape.holes());
    }

    @Override
    public int piecesNeeded() {
        return (int) shape.squareCount();
    }

    @Override
    public List<Square> goodMoves(List<Square> path) {
        return IntStream.range(0, Jumps.COUNT)
                .mapToObj(direction -> Jumps.from(knightOf(path), direction))
                .filter(square -> shape.contains(square) && !path.contains(square))
                .toList();
    }

    public static Square knightOf(List<Square> path) {
        return path.get(path.size() - 1);
    }

    @Override
    public boolean takesOnlyGoodMoves() {
        return true;
    }

    /** Holes change the number of jumps, and so the score that can be reached. */
    @Override
    public boolean isRanked() {
        return !shape.hasHoles();
    }
}
