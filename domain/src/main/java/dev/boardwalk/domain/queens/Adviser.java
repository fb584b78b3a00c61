package dev.boardwalk.domain.queens;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Works out hints by solving what is left of a game. */
public final class Adviser {
    private Adviser() {}

    /** A hint for a game that is not yet won, or none if the budget runs out first. */
    public static Optional<Hint> advise(QueensGame game, Budget budget) {
        List<Square> queens = game.queens();
        for (int kept = game.score().safeMoves(); kept >= 0; kept--) {
            List<Placement> found = new ArrayList<>();
            QueensProblem rest = new QueensProblem(game.size(), queens.subList(0, kept), List.of());
            boolean exhausted = new Backtracking(rest, budget).search(solution -> !found.add(solution));
            if (!found.isEmpty()) {
                return Optional.of(
                        kept < queens.size() ? new Hint.TakeBack(queens.size() - kept) : nextMove(game, found.get(0)));
            }
            if (!exhausted) {
                break;
            }
        }
        return Optional.empty();
    }

    private static Hint nextMove(QueensGame game, Placement solution) {
        List<Square> safe = game.safeSquares();
        List<Square> good = safe.stream().filter(solution::hasQueenOn).toList();
        for (Square square : good) {
            if (safe.stream().filter(other -> other.row() == square.row()).count() == 1) {
                return new Hint.OnlyInRow(square);
            }
            if (safe.stream().filter(other -> other.col() == square.col()).count() == 1) {
                return new Hint.OnlyInColumn(square);
            }
        }
        return new Hint.LeadsToSolution(good.get(0));
    }
}
