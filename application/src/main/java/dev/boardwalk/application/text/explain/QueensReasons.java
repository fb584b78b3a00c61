package dev.boardwalk.application.text.explain;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.queens.NoSolution;
import dev.boardwalk.domain.queens.QueensProblem;

/** Turns a proof that an N-Queens board has no solution into a code for scripts and a message for people. */
public final class QueensReasons {
    private QueensReasons() {}

    public static Reason of(NoSolution reason, QueensProblem problem) {
        if (reason instanceof NoSolution.GivensAttack attack) {
            Clash clash = attack.clash();
            return Reason.of(
                    "givens-attack",
                    "no-solution.givens-attack",
                    clash.attacker(),
                    clash.victim(),
                    ClashWords.sharedLine(clash));
        }
        if (reason instanceof NoSolution.GivenIsBlocked blocked) {
            return Reason.of("given-blocked", "no-solution.given-blocked", blocked.square());
        }
        if (reason instanceof NoSolution.EmptyRow empty) {
            return Reason.of("empty-row", "no-solution.empty-row", new Message.Row(empty.row()));
        }
        if (reason instanceof NoSolution.EmptyColumn empty) {
            return Reason.of("empty-column", "no-solution.empty-column", new Message.Column(empty.col()));
        }
        return Reason.of("exhausted", "no-solution.exhausted", problem.size());
    }
}
