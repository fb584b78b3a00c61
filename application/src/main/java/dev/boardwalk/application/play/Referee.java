package dev.boardwalk.application.play;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.GameKind;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Puzzle;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Hint;
import dev.boardwalk.domain.knight.KnightGame;
import dev.boardwalk.domain.knight.search.TourAdviser;
import dev.boardwalk.domain.queens.QueensGame;
import dev.boardwalk.domain.queens.solve.QueensAdviser;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;

/** Conducts a game: which question is open, which answers it takes, and what they do. */
public final class Referee implements PlayGame {
    private static final Duration HINT_TIME = Duration.ofSeconds(2);

    private final Deadlines deadlines;
    private final Logger log;

    @Inject
    public Referee(Deadlines deadlines, ILoggerFactory logs) {
        this.deadlines = deadlines;
        this.log = logs.getLogger(Referee.class.getName());
    }

    @Override
    public Match newGame(int size) {
        return Match.of(GameKind.QUEENS, QueensGame.start(Limit.QUEENS_GAME.check(size)));
    }

    @Override
    public Match newGame(Puzzle puzzle) {
        return Match.of(GameKind.of(puzzle.level()), QueensGame.start(puzzle.problem()));
    }

    @Override
    public Match newGame(Dimensions board, Square start) {
        return Match.of(GameKind.KNIGHT, KnightGame.start(Board.rectangle(Limit.KNIGHT_GAME.checkSides(board)), start));
    }

    @Override
    public Turn answer(Match match, String line, SquareNotation notation) {
        Optional<PlayerAction> action = PlayerCommandParser.read(line, match.stage(), notation);
        if (action.isPresent()) {
            return act(match, action.get());
        }
        if (PlayerCommandParser.isUndo(line) || match.stage() == Match.Stage.ASKING_STEPS) {
            return refuseUndo(match);
        }
        if (match.stage() == Match.Stage.ASKING_UNDO) {
            return refuse(match, "refused.not-yes-or-no", new Message.Quote(line.strip()));
        }
        return new Turn(match, new PlayEvent.Refused(notation.complaint(line), true));
    }

    @Override
    public Turn act(Match match, PlayerAction action) {
        log.debug("{} while {}", action, match.stage());
        if (match.isOver()) {
            return refuse(match, "refused.game-over");
        }
        if (action instanceof PlayerAction.Place place) {
            return place(match, place.square());
        }
        if (action instanceof PlayerAction.Undo undo) {
            return undo(match, undo.steps());
        }
        if (action instanceof PlayerAction.AskForHint) {
            return hint(match);
        }
        if (action instanceof PlayerAction.Reply reply) {
            return match.game().isStopped()
                    ? moveOn(match, reply.yes() ? Match.Stage.ASKING_STEPS : Match.Stage.LOST)
                    : refuse(match, "refused.no-question");
        }
        return moveOn(match, match.game().isStopped() ? Match.Stage.LOST : Match.Stage.QUIT);
    }

    private static Turn place(Match match, Square square) {
        if (match.game().isStopped()) {
            return refuse(match, match.kind() == GameKind.KNIGHT ? "refused.dead-end" : "refused.under-attack");
        }
        Optional<Message> objection = objection(match.game(), square);
        if (objection.isPresent()) {
            return new Turn(match, new PlayEvent.Refused(objection.get(), true));
        }
        Game game = match.game().place(square);
        return new Turn(
                Match.of(match.kind(), game),
                game instanceof QueensGame queens && queens.isStopped()
                        ? new PlayEvent.Attacked(square, queens.conflicts())
                        : new PlayEvent.Placed(square));
    }

    private static Optional<Message> objection(Game game, Square square) {
        if (game instanceof KnightGame knight && !knight.goodMoves().contains(square)) {
            return Optional.of(
                    knight.path().contains(square)
                            ? Message.of("refused.visited", square)
                            : Message.of("refused.illegal-jump", square, knight.knight()));
        }
        if (game instanceof QueensGame queens && queens.queens().contains(square)) {
            return Optional.of(Message.of("refused.taken", square));
        }
        return game instanceof QueensGame queens && queens.problem().blocked().contains(square)
                ? Optional.of(Message.of("refused.blocked", square))
                : Optional.empty();
    }

    private static Turn undo(Match match, long steps) {
        if (!match.game().canUndo(steps)) {
            return refuseUndo(match);
        }
        return new Turn(Match.of(match.kind(), match.game().undo((int) steps)), new PlayEvent.Undone((int) steps));
    }

    private Turn hint(Match match) {
        Budget budget = deadlines.after(Optional.of(HINT_TIME));
        Optional<Hint> advice = match.game() instanceof KnightGame knight
                ? TourAdviser.advise(knight, budget)
                : QueensAdviser.advise((QueensGame) match.game(), budget);
        return advice.map(hint -> new Turn(
                        new Match(match.kind(), match.game().payForHint(), match.stage()), new PlayEvent.Hinted(hint)))
                .orElseGet(() -> refuse(match, "refused.no-hint"));
    }

    private static Turn moveOn(Match match, Match.Stage stage) {
        return new Turn(match.at(stage), new PlayEvent.Answered());
    }

    private static Turn refuseUndo(Match match) {
        int moves = match.game().moves().size();
        return moves == 0 ? refuse(match, "refused.nothing-to-undo") : refuse(match, "refused.undo-count", moves);
    }

    private static Turn refuse(Match match, String key, Object... arguments) {
        return new Turn(match, new PlayEvent.Refused(Message.of(key, arguments), false));
    }
}
