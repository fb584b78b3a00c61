package dev.boardwalk.domain.queens.solve;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensGame;
import dev.boardwalk.domain.queens.QueensHintReason;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.search.Budget;
import dev.boardwalk.domain.search.Outcome;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds hints for the queens game. It takes back the player's latest moves, one at a time, until the solver can
 * complete the board. The hint is to undo those moves, or to play a square of the solution if none had to go.
 */
public final class QueensAdviser {
    private QueensAdviser() {}

    /** A hint for a game that is not yet won, or none if the budget runs out first. */
    public static Optional<Hint<QueensHintReason>> advise(QueensGame game, Budget budget) {
        List<Square> queens = game.moves();
        for (int kept = game.score().goodMoves(); kept >= 0; kept--) {
            Outcome<Placement, NoSolution> outcome =
                    BoardCompletion.any(game.problem().withGiven(queens.subList(0, kept)), budget);
            if (outcome instanceof Outcome.Found<Placement, NoSolution> found) {
                return Optional.of(
                        kept < queens.size()
                                ? new Hint.TakeBack<>(queens.size() - kept)
                                : nextMove(game, found.value(), budget));
            }
            if (outcome instanceof Outcome.GaveUp || budget.isSpent()) {
                break;
            }
        }
        return Optional.empty();
    }

    private static Hint<QueensHintReason> nextMove(QueensGame game, Placement solution, Budget budget) {
        List<Square> safe = game.goodMoves();
        List<Square> inSolution = safe.stream().filter(solution::hasQueenOn).toList();
        for (Square square : inSolution) {
            if (safe.stream().filter(other -> other.row() == square.row()).count() == 1) {
                return new Hint.Play<>(square, QueensHintReason.ONLY_IN_ROW);
            }
            if (safe.stream().filter(other -> other.col() == square.col()).count() == 1) {
                return new Hint.Play<>(square, QueensHintReason.ONLY_IN_COLUMN);
            }
        }
        // The hint names the row with the fewest safe squares, because a player can check that one most easily.
        Square mostConstrained = Collections.min(
                inSolution,
                Comparator.comparingLong(square -> safe.stream()
                        .filter(other -> other.row() == square.row())
                        .count()));
        // The move is forced if the board has no solution once its square is blocked.
        QueensProblem withSquareBlocked = new QueensProblem(
                game.size(),
                game.queens(),
                Stream.concat(game.problem().blocked().stream(), Stream.of(mostConstrained))
                        .toList());
        boolean forced = BoardCompletion.any(withSquareBlocked, budget) instanceof Outcome.Impossible;
        return new Hint.Play<>(
                mostConstrained, forced ? QueensHintReason.OTHERS_FAIL : QueensHintReason.LEADS_TO_SOLUTION);
    }
}
