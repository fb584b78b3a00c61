package dev.boardwalk.domain.regions;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Clash;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Score;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One position of a region puzzle that is played for points, by the rules of the queens game.
 *
 * @param moves the player's queens in order. Only the last can clash with another, because a clash stops play
 */
public record RegionGame(RegionBoard board, List<Square> moves, int stepsUndone, int hints) implements Game {
    public RegionGame {
        moves = List.copyOf(moves);
    }

    @Override
    public Dimensions dimensions() {
        return board.dimensions();
    }

    @Override
    public List<Square> goodMoves() {
        return IntStream.range(0, board.size() * board.size())
                .mapToObj(dimensions()::squareAt)
                .filter(square -> !moves.contains(square)
                        && Clash.with(square, moves, board).isEmpty())
                .toList();
    }

    @Override
    public RegionGame place(Square square) {
        if (isStopped() || moves.contains(square) || !dimensions().contains(square)) {
            throw new IllegalArgumentException("No queen can be placed on " + square);
        }
        return new RegionGame(
                board, Stream.concat(moves.stream(), Stream.of(square)).toList(), stepsUndone, hints);
    }

    @Override
    public RegionGame undo(int steps) {
        return new RegionGame(board, movesAfterUndoing(steps), stepsUndone + steps, hints);
    }

    @Override
    public RegionGame payForHint() {
        return new RegionGame(board, moves, stepsUndone, hints + 1);
    }

    /** The clashes of the latest queen. */
    public List<Clash> clashes() {
        return moves.isEmpty() ? List.of() : Clash.with(moves.get(moves.size() - 1), moves, board);
    }

    @Override
    public boolean isStopped() {
        return !clashes().isEmpty();
    }

    @Override
    public boolean isDeadEnd() {
        return !isStopped() && Game.super.isDeadEnd();
    }

    @Override
    public boolean isWon() {
        return moves.size() == board.size() && !isStopped();
    }

    @Override
    public Score score() {
        return new Score(isStopped() ? moves.size() - 1 : moves.size(), stepsUndone, hints);
    }
}
