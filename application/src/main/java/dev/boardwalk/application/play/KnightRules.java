package dev.boardwalk.application.play;

import dev.boardwalk.application.model.GameKind;
import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.Warning;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.knight.KnightBoard;
import dev.boardwalk.domain.knight.TourHintReason;
import dev.boardwalk.domain.knight.UnvisitedSquares;
import dev.boardwalk.domain.knight.search.TourAdviser;
import dev.boardwalk.domain.search.Budget;
import java.util.List;
import java.util.Optional;

/** Supplies the prompts, the refusals of illegal moves and the hints for the knight's game. */
public final class KnightRules implements GameRules<KnightBoard> {
    @Override
    public Class<KnightBoard> handles() {
        return KnightBoard.class;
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
    public Message prompt(Game game, Message convention) {
        return Message.of("ask.jump", game.pieces().size() + 1, game.board().piecesNeeded(), convention);
    }

    @Override
    public Optional<Reason> refusal(Game game, Square square) {

        if (game.pieces().contains(square)) {
            return Optional.of(Reason.of("visited", "refused.visited", square));
        }
        return game.goodMoves().contains(square)
                ? Optional.empty()
                : Optional.of(
                        Reason.of("illegal-jump", "refused.illegal-jump", square, KnightBoard.knightOf(game.pieces())));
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
    public List<Warning> warnings(Game game) {
        UnvisitedSquares unvisited = new UnvisitedSquares(boardOf(game), game.pieces());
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
    public Optional<PlayEvent.Hinted> hint(Game game, Budget budget) {
        return GameRules.hint(
                new TourAdviser(boardOf(game)),
                game,
                budget,
                hint -> PlayEvent.Hinted.toPlay(hint.square(), explain(game, hint.reason(), hint.square()), List.of()));
    }

    /** Programs know the code "leads-to-tour", so the finer reasons share it. */
    private Reason explain(Game game, TourHintReason reason, Square square) {
        int exits = new UnvisitedSquares(boardOf(game), game.pieces()).exitsFrom(square);
        return switch (reason) {
            case ONLY_JUMP -> Reason.of("only-jump", "hint.only-jump", square);
            case FEWEST_EXITS -> Reason.of("leads-to-tour", "hint.fewest-exits", square, exits);
            case FEWER_EXITS_FAIL -> Reason.of("leads-to-tour", "hint.fewer-exits-fail", square, exits);
            case LEADS_TO_TOUR -> Reason.of("leads-to-tour", "hint.leads-to-tour", square);
        };
    }
}
