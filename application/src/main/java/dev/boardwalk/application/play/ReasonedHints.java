package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.DeductionWords;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Deduction;
import dev.boardwalk.domain.deduction.Explainer;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Finds the hint for a puzzle that is played for points: the next queen with the reasoning behind her, or an undo. */
final class ReasonedHints {
    private ReasonedHints() {}

    /** Returns nothing if the budget runs out first. */
    static Optional<PlayEvent.Hinted> hint(PuzzleBoard board, List<Square> moves, Budget budget) {
        for (int kept = moves.size(); kept >= 0; kept--) {
            Position position = Position.start(board);
            for (Square queen : moves.subList(0, kept)) {
                position = position.withQueen(queen);
            }
            Optional<List<List<Square>>> solutions = SolutionSearch.upTo(2, position, budget);
            if (solutions.isEmpty()) {
                break;
            }
            if (!solutions.get().isEmpty()) {
                return Optional.of(
                        kept < moves.size()
                                ? GameRules.takeBack(moves.size() - kept)
                                : nextQueen(position, solutions.get(), budget));
            }
        }
        return Optional.empty();
    }

    private static PlayEvent.Hinted nextQueen(Position position, List<List<Square>> solutions, Budget budget) {
        List<Deduction> reasoning = Explainer.toNextQueen(position, solutions.get(0), budget);
        Deduction last = reasoning.get(reasoning.size() - 1);
        Square square = last.place().squares().get(0);
        if (last.rule() == Rule.SEARCH && solutions.size() > 1) {
            return hinted(Reason.of("leads-to-solution", "hint.leads-to-solution", square), square, List.of());
        }
        if (last.rule() == Rule.LAST_SQUARE && reasoning.size() == 1) {
            String code = switch (last.units().get(0).kind()) {
                case ROW -> "only-in-row";
                case COLUMN -> "only-in-column";
                case REGION -> "only-in-region";
            };
            return hinted(
                    Reason.of(code, "hint.only-in-unit", square, DeductionWords.units(last.units())),
                    square,
                    List.of());
        }
        return hinted(Reason.of("others-fail", "hint.reasoned", square), square, reasoning);
    }

    private static PlayEvent.Hinted hinted(Reason reason, Square square, List<Deduction> reasoning) {
        return new PlayEvent.Hinted(reason, Optional.of(square), OptionalInt.empty(), reasoning);
    }
}
