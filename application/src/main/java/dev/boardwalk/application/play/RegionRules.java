package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.RegionMatches;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.DeductionWords;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.regions.RegionGame;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Supplies the prompts, the refusals and the hints for a region puzzle that is played for points. */
public final class RegionRules implements GameRules<RegionGame> {
    @Override
    public Class<RegionGame> handles() {
        return RegionGame.class;
    }

    @Override
    public List<GameKind> kinds() {
        return Stream.concat(PuzzleKind.REGIONS.levels().stream().map(Optional::of), Stream.of(Optional.<Level>empty()))
                .map(RegionMatches::kind)
                .toList();
    }

    @Override
    public SquareNotation notation(Dimensions board, Optional<Coords> chosen) {
        return SquareNotation.forQueens(board.rows(), chosen);
    }

    @Override
    public Message prompt(RegionGame game, Message convention) {
        return Message.of("ask.queen", game.moves().size() + 1, game.board().size(), convention);
    }

    @Override
    public Optional<Reason> refusal(RegionGame game, Square square) {
        return game.moves().contains(square)
                ? Optional.of(Reason.of("taken", "refused.taken", square))
                : Optional.empty();
    }

    @Override
    public Reason refusalWhileStopped() {
        return Reason.of("under-attack", "refused.under-attack");
    }

    @Override
    public List<PlayEvent.Attack> attacks(RegionGame game) {
        return game.clashes().stream()
                .map(clash -> new PlayEvent.Attack(clash.first(), DeductionWords.of(clash)))
                .toList();
    }

    @Override
    public Message deadEnd() {
        return Message.of("game.dead-end");
    }

    @Override
    public Optional<PlayEvent.Hinted> hint(RegionGame game, Budget budget) {
        return ReasonedHints.hint(game.board(), game.moves(), budget);
    }
}
