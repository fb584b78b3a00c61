package dev.boardwalk.application.play;

import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.ClashWords;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.GameBoard;
import dev.boardwalk.domain.queens.QueensHintReason;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.QueensAdviser;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/**
 * Supplies the prompts, the refusals and the hints for N-Queens when it is played for points, on an empty board or as a
 * puzzle. Unlike other puzzles, it names the line of each attack, and has hints for an empty board too.
 */
public final class QueensRules extends PuzzleRules {
    @Inject
    public QueensRules(PuzzleTypes types) {
        super(types);
    }

    @Override
    public Class<QueensProblem> handles() {
        return QueensProblem.class;
    }

    @Override
    public List<GameKind> kinds() {
        return List.of(QueensMatches.CLASSIC);
    }

    @Override
    public Message describe(GameBoard board, Clash clash) {
        return ClashWords.attack(clash);
    }

    @Override
    public Optional<PlayEvent.Hinted> hint(Game game, Budget budget) {
        QueensProblem problem = QueensProblem.of(boardOf(game));
        return GameRules.hint(new QueensAdviser(problem), game, budget, hint -> {
            PlayEvent.Hinted plain =
                    PlayEvent.Hinted.toPlay(hint.square(), explain(hint.reason(), hint.square()), List.of());
            // "The others fail" teaches nothing, and a puzzle has reasoning to show in its place.
            boolean needsReasoning = !problem.isEmpty() && hint.reason() == QueensHintReason.OTHERS_FAIL;
            return needsReasoning ? super.hint(game, budget).orElse(plain) : plain;
        });
    }

    private static Reason explain(QueensHintReason reason, Square square) {
        return switch (reason) {
            case ONLY_IN_ROW -> Reason.of("only-in-row", "hint.only-in-row", square, new Message.Row(square.row()));
            case ONLY_IN_COLUMN ->
                Reason.of("only-in-column", "hint.only-in-column", square, new Message.Column(square.col()));
            case OTHERS_FAIL -> Reason.of("others-fail", "hint.others-fail", square, new Message.Row(square.row()));
            case LEADS_TO_SOLUTION -> Reason.of("leads-to-solution", "hint.leads-to-solution", square);
        };
    }
}
