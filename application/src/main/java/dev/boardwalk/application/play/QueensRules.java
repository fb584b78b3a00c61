package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.ConflictWords;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.queens.QueensGame;
import dev.boardwalk.domain.queens.QueensHintReason;
import dev.boardwalk.domain.queens.solve.QueensAdviser;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Supplies the prompts, the refusals of illegal moves and the hints for the queens game and its puzzles. */
public final class QueensRules implements GameRules<QueensGame> {
    @Override
    public Class<QueensGame> handles() {
        return QueensGame.class;
    }

    @Override
    public List<GameKind> kinds() {
        return Stream.concat(
                        Stream.of(QueensMatches.CLASSIC),
                        PuzzleKind.QUEENS.levels().stream().map(QueensMatches::puzzleKind))
                .toList();
    }

    @Override
    public SquareNotation notation(Dimensions board, Optional<Coords> chosen) {
        return SquareNotation.forQueens(board.rows(), chosen);
    }

    @Override
    public Message prompt(QueensGame game, Message convention) {
        return Message.of("ask.queen", game.queens().size() + 1, game.size(), convention);
    }

    /** An attacked square is not refused. The queen is placed there, and stops the game. */
    @Override
    public Optional<Reason> refusal(QueensGame game, Square square) {
        if (game.queens().contains(square)) {
            return Optional.of(Reason.of("taken", "refused.taken", square));
        }
        return game.problem().blocked().contains(square)
                ? Optional.of(Reason.of("blocked", "refused.blocked", square))
                : Optional.empty();
    }

    @Override
    public Reason refusalWhileStopped() {
        return Reason.of("under-attack", "refused.under-attack");
    }

    @Override
    public List<PlayEvent.Attack> attacks(QueensGame game) {
        return game.conflicts().stream()
                .map(conflict -> new PlayEvent.Attack(conflict.attacker(), ConflictWords.of(conflict)))
                .toList();
    }

    @Override
    public Message deadEnd() {
        return Message.of("game.dead-end");
    }

    @Override
    public Optional<PlayEvent.Hinted> hint(QueensGame game, Budget budget) {
        Optional<Hint<QueensHintReason>> advice = QueensAdviser.advise(game, budget);
        // "The others fail" teaches nothing, and a puzzle has reasoning to show in its place.
        boolean needsReasoning = !game.problem().isEmpty()
                && advice.filter(hint -> hint instanceof Hint.Play<QueensHintReason> play
                                && play.reason() == QueensHintReason.OTHERS_FAIL)
                        .isPresent();
        Optional<PlayEvent.Hinted> reasoned =
                needsReasoning ? ReasonedHints.hint(game.problem(), game.moves(), budget) : Optional.empty();
        return reasoned.or(() -> advice.map(hint -> GameRules.explained(hint, QueensRules::explain)));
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
