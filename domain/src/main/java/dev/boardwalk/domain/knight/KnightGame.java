package dev.boardwalk.domain.knight;

import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Score;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One position of the game in which the player jumps a knight to every square once. The start square is not a move, so
 * it earns no points and cannot be undone.
 */
public record KnightGame(Board board, Square start, List<Square> moves, int stepsUndone, int hints) implements Game {
    public KnightGame {
        moves = List.copyOf(moves);
    }

    public static KnightGame start(Board board, Square start) {
        if (!board.contains(start)) {
            throw new IllegalArgumentException(start + " is not a square of the board");
        }
        return new KnightGame(board, start, List.of(), 0, 0);
    }

    @Override
    public Dimensions dimensions() {
        return board.dimensions();
    }

    /** The squares visited so far, in order, beginning with the start. */
    public List<Square> path() {
        return Stream.concat(Stream.of(start), moves.stream()).toList();
    }

    public Square knight() {
        return moves.isEmpty() ? start : moves.get(moves.size() - 1);
    }

    @Override
    public List<Square> goodMoves() {
        return IntStream.range(0, Jumps.COUNT)
                .mapToObj(direction -> Jumps.from(knight(), direction))
                .filter(square -> board.contains(square) && !square.equals(start) && !moves.contains(square))
                .toList();
    }

    @Override
    public KnightGame place(Square square) {
        if (!goodMoves().contains(square)) {
            throw new IllegalArgumentException("The knight cannot go to " + square);
        }
        return new KnightGame(
                board, start, Stream.concat(moves.stream(), Stream.of(square)).toList(), stepsUndone, hints);
    }

    @Override
    public KnightGame undo(int steps) {
        return new KnightGame(board, start, movesAfterUndoing(steps), stepsUndone + steps, hints);
    }

    @Override
    public KnightGame payForHint() {
        return new KnightGame(board, start, moves, stepsUndone, hints + 1);
    }

    @Override
    public boolean isStopped() {
        return isDeadEnd();
    }

    /** Holes change the number of jumps, and so the score that can be reached. */
    @Override
    public boolean isRanked() {
        return !board.hasHoles();
    }

    @Override
    public boolean isWon() {
        return moves.size() + 1 == board.squareCount();
    }

    @Override
    public Score score() {
        return new Score(moves.size(), stepsUndone, hints);
    }
}
