package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.Warning;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.knight.KnightGame;
import dev.boardwalk.domain.knight.TourHintReason;
import dev.boardwalk.domain.knight.UnvisitedSquares;
import dev.boardwalk.domain.knight.search.TourAdviser;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;

/** Supplies the prompts, the refusals of illegal moves and the hints for the knight's game. */
public final class KnightRules implements GameRules<KnightGame> {
    @Override
    public Class<KnightGame> handles() {
        return KnightGame.class;
    }

    @Override
    public List<GameKind> kinds() {
        return List.of(KnightMatches.KIND);
    }

    @Override
    public SquareNotation notation(Dimensions board, Optional<Coords> chosen) {
        return SquareNotation.forKnight(board, chosen);
    }

    @Override
    public Message prompt(KnightGame game, Message convention) {
        return Message.of("ask.jump", game.moves().size() + 1, game.board().squareCount() - 1, convention);
    }

    @Override
    public Optional<Reason> refusal(KnightGame game, Square square) {
        if (game.board().isHole(square)) {
            return Optional.of(Reason.of("blocked", "refused.blocked", square));
        }
        if (game.path().contains(square)) {
            return Optional.of(Reason.of("visited", "refused.visited", square));
        }
        return game.goodMoves().contains(square)
                ? Optional.empty()
                : Optional.of(Reason.of("illegal-jump", "refused.illegal-jump", square, game.knight()));
    }

    @Override
    public Reason refusalWhileStopped() {
        return Reason.of("dead-end", "refused.dead-end");
    }

    @Override
    public Message deadEnd() {
        return Message.of("game.no-jump");
    }

    @Override
    public List<Warning> warnings(KnightGame game) {
        UnvisitedSquares unvisited = new UnvisitedSquares(game);
        List<Square> cutOff = unvisited.cutOff();
        if (!cutOff.isEmpty()) {
            return List.of(new Warning(Message.of("game.cut-off", cutOff.get(0), cutOff.size() - 1), cutOff));
        }
        List<Square> deadEnds = unvisited.deadEnds();
        return deadEnds.size() < 2
                ? List.of()
                : List.of(new Warning(Message.of("game.two-ends", deadEnds.get(0), deadEnds.get(1)), deadEnds));
    }

    @Override
    public Optional<PlayEvent.Hinted> hint(KnightGame game, Budget budget) {
        return TourAdviser.advise(game, budget)
                .map(hint -> GameRules.explained(hint, (reason, square) -> explain(game, reason, square)));
    }

    /** Programs know the code "leads-to-tour", so the finer reasons share it. */
    private static Reason explain(KnightGame game, TourHintReason reason, Square square) {
        int exits = new UnvisitedSquares(game).exitsFrom(square);
        return switch (reason) {
            case ONLY_JUMP -> Reason.of("only-jump", "hint.only-jump", square);
            case FEWEST_EXITS -> Reason.of("leads-to-tour", "hint.fewest-exits", square, exits);
            case FEWER_EXITS_FAIL -> Reason.of("leads-to-tour", "hint.fewer-exits-fail", square, exits);
            case LEADS_TO_TOUR -> Reason.of("leads-to-tour", "hint.leads-to-tour", square);
        };
    }
}
