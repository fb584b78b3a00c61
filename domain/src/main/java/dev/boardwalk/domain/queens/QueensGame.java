package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.scoring.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A game of queens. It is immutable: each move returns the next game.
 *
 * @param queens in the order placed; only the last can be under attack, because an attack stops play
 */
public record QueensGame(int size, List<Square> queens, int stepsUndone, int hints) {
    public QueensGame {
        queens = List.copyOf(queens);
    }

    public static QueensGame start(int size) {
        return new QueensGame(size, List.of(), 0, 0);
    }

    public Dimensions board() {
        return Dimensions.square(size);
    }

    public QueensGame place(Square square) {
        if (!board().contains(square) || queens.contains(square) || isStopped()) {
            throw new IllegalArgumentException("No queen can be placed on " + square);
        }
        List<Square> placed = new ArrayList<>(queens);
        placed.add(square);
        return new QueensGame(size, placed, stepsUndone, hints);
    }

    public boolean canUndo(long steps) {
        return steps >= 1 && steps <= queens.size();
    }

    public QueensGame undo(int steps) {
        if (!canUndo(steps)) {
            throw new IllegalArgumentException("Cannot undo " + steps + " of " + queens.size() + " steps");
        }
        return new QueensGame(size, queens.subList(0, queens.size() - steps), stepsUndone + steps, hints);
    }

    public QueensGame payForHint() {
        return new QueensGame(size, queens, stepsUndone, hints + 1);
    }

    /** The attacks on the latest queen. */
    public List<Conflict> conflicts() {
        return queens.isEmpty() ? List.of() : attacksOn(queens.get(queens.size() - 1));
    }

    public boolean isStopped() {
        return !conflicts().isEmpty();
    }

    public boolean isWon() {
        return queens.size() == size && !isStopped();
    }

    /** Whether play could go on, but every free square is attacked. */
    public boolean isDeadEnd() {
        return !isStopped() && !isWon() && safeSquares().isEmpty();
    }

    public List<Square> safeSquares() {
        return IntStream.range(0, size * size)
                .mapToObj(board()::squareAt)
                .filter(square -> !queens.contains(square) && attacksOn(square).isEmpty())
                .toList();
    }

    public Score score() {
        return new Score(queens.size() - (isStopped() ? 1 : 0), stepsUndone, hints);
    }

    private List<Conflict> attacksOn(Square square) {
        return queens.stream()
                .filter(queen -> !queen.equals(square))
                .flatMap(queen -> Conflict.between(queen, square).stream())
                .toList();
    }
}
