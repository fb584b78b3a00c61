package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Score;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One position of the queens game, which is played on an empty board or around a puzzle's given queens.
 *
 * @param moves the player's queens in order. Only the last can be under attack, because an attack stops play
 */
public record QueensGame(QueensProblem problem, List<Square> moves, int stepsUndone, int hints) implements Game {
    public QueensGame {
        moves = List.copyOf(moves);
    }

    public static QueensGame start(int size) {
        return start(QueensProblem.empty(size));
    }

    public static QueensGame start(QueensProblem problem) {
        return new QueensGame(problem, List.of(), 0, 0);
    }

    public int size() {
        return problem.size();
    }

    @Override
    public Dimensions dimensions() {
        return problem.dimensions();
    }

    /** All the queens on the board: first the given ones, and then the player's. */
    public List<Square> queens() {
        return Stream.concat(problem.given().stream(), moves.stream()).toList();
    }

    @Override
    public QueensGame place(Square square) {
        if (!dimensions().contains(square)
                || queens().contains(square)
                || problem.blocked().contains(square)
                || isStopped()) {
            throw new IllegalArgumentException("No queen can be placed on " + square);
        }
        return new QueensGame(
                problem, Stream.concat(moves.stream(), Stream.of(square)).toList(), stepsUndone, hints);
    }

    @Override
    public QueensGame undo(int steps) {
        return new QueensGame(problem, movesAfterUndoing(steps), stepsUndone + steps, hints);
    }

    @Override
    public QueensGame payForHint() {
        return new QueensGame(problem, moves, stepsUndone, hints + 1);
    }

    /** The attacks on the latest queen. */
    public List<Conflict> conflicts() {
        if (moves.isEmpty()) {
            return List.of();
        }
        Square latest = moves.get(moves.size() - 1);
        return queens().stream()
                .filter(queen -> !queen.equals(latest))
                .flatMap(queen -> Conflict.between(queen, latest).stream())
                .toList();
    }

    @Override
    public boolean isStopped() {
        return !conflicts().isEmpty();
    }

    @Override
    public boolean isWon() {
        return queens().size() == size() && !isStopped();
    }

    /** A position with an attacked queen counts as stopped, and not as a dead end. */
    @Override
    public boolean isDeadEnd() {
        return !isStopped() && Game.super.isDeadEnd();
    }

    /** The squares that are empty, not blocked and not attacked. */
    @Override
    public List<Square> goodMoves() {
        List<Square> queens = queens();
        Set<Square> blocked = Set.copyOf(problem.blocked());
        return IntStream.range(0, size() * size())
                .mapToObj(dimensions()::squareAt)
                .filter(square -> !blocked.contains(square)
                        && queens.stream()
                                .allMatch(queen ->
                                        AttackLine.between(queen, square).isEmpty()))
                .toList();
    }

    @Override
    public Score score() {
        return new Score(moves.size() - (isStopped() ? 1 : 0), stepsUndone, hints);
    }
}
