package dev.boardwalk.application.play;

import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.PuzzleTypes;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.DeductionWords;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Deduction;
import dev.boardwalk.domain.deduction.DeductionAdviser;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.deduction.Unit;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Supplies the prompts, the refusals and the hints for any puzzle that is played for points. */
public class PuzzleRules implements GameRules<PuzzleBoard> {
    private final PuzzleTypes types;

    @Inject
    public PuzzleRules(PuzzleTypes types) {
        this.types = types;
    }

    @Override
    public Class<? extends PuzzleBoard> handles() {
        return PuzzleBoard.class;
    }

    @Override
    public List<GameKind> kinds() {
        List<GameKind> kinds = new ArrayList<>();
        for (PuzzleType type : types.all()) {
            type.levels().forEach(level -> kinds.add(type.kind(Optional.of(level))));
            kinds.add(type.kind(Optional.empty()));
        }
        return kinds;
    }

    @Override
    public SquareNotation notation(Dimensions board, Optional<Coords> chosen) {
        return SquareNotation.forQueens(board.rows(), chosen);
    }

    @Override
    public Message prompt(Game game, Message convention) {
        return Message.of("ask.queen", game.pieces().size() + 1, game.board().piecesNeeded(), convention);
    }

    /** An attacked square is not refused. The queen is placed there, and stops the game. */
    @Override
    public Optional<Reason> refusal(Game game, Square square) {
        return game.pieces().contains(square)
                ? Optional.of(Reason.of("taken", "refused.taken", square))
                : Optional.empty();
    }

    @Override
    public Reason refusalWhileStopped() {
        return Reason.of("under-attack", "refused.under-attack");
    }

    @Override
    public Message deadEnd() {
        return Message.of("game.dead-end");
    }

    @Override
    public Optional<PlayEvent.Hinted> hint(Game game, Budget budget) {
        return GameRules.hint(
                new DeductionAdviser(boardOf(game), DeductionAdviser.Extent.TO_THE_NEXT_QUEEN),
                game,
                budget,
                PuzzleRules::explain);
    }

    private static PlayEvent.Hinted explain(Hint.Play<List<Deduction>> hint) {
        Square square = hint.square();
        List<Deduction> reasoning = hint.reason();
        if (reasoning.isEmpty()) {
            return PlayEvent.Hinted.toPlay(
                    square, Reason.of("leads-to-solution", "hint.leads-to-solution", square), List.of());
        }
        if (reasoning.size() == 1 && reasoning.get(0).rule() == Rule.LAST_SQUARE) {
            List<Unit> units = reasoning.get(0).units();
            String code = "only-in-" + units.get(0).kind().name().toLowerCase(Locale.ROOT);
            return PlayEvent.Hinted.toPlay(
                    square, Reason.of(code, "hint.only-in-unit", square, DeductionWords.units(units)), List.of());
        }
        return PlayEvent.Hinted.toPlay(square, Reason.of("others-fail", "hint.reasoned", square), reasoning);
    }
}
