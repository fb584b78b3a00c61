package dev.boardwalk.application.play;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Timing;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.model.play.Warning;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.PlayGame;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.application.text.explain.DeductionWords;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Score;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.ILoggerFactory;
import org.slf4j.Logger;

/**
 * Decides what each action of a player does, in any game, and says so in words. Reading a line and undoing are the same
 * everywhere. The rest is up to a {@link Policy}, which differs between play for points and play against the clock, and
 * to the {@link GameRules} of the game that is played.
 */
public final class Referee implements PlayGame {
    private final GameCatalog catalog;
    private final Deadlines deadlines;
    private final Provider<Clock> clock;
    private final Logger log;

    /** The clock is fetched only for a timed match, because loading the time zones would slow every start. */
    @Inject
    public Referee(GameCatalog catalog, Deadlines deadlines, Provider<Clock> clock, ILoggerFactory logs) {
        this.catalog = catalog;
        this.deadlines = deadlines;
        this.clock = clock;
        this.log = logs.getLogger(Referee.class.getName());
    }

    @Override
    public Match startTimed(Puzzle puzzle) {
        LocalDateTime now = LocalDateTime.now(clock.get()).truncatedTo(ChronoUnit.SECONDS);
        return Match.againstTheClock(Game.start(puzzle.board()), new Timing(puzzle, now, Duration.ZERO, false));
    }

    @Override
    public Turn answer(Match match, String line, SquareNotation notation) {
        Optional<PlayerAction> action = PlayerCommandParser.read(line, match.stage(), notation);
        if (action.isPresent()) {
            return act(match, action.get());
        }
        if (PromptWords.startsAsUndo(line) || match.stage() == Match.Stage.ASKING_STEPS) {
            return refuseUndo(match);
        }
        if (match.stage() == Match.Stage.ASKING_UNDO) {
            return Policy.refuse(
                    match, Reason.of("not-yes-or-no", "refused.not-yes-or-no", new Message.Quote(line.strip())));
        }
        return new Turn(match, new PlayEvent.Refused(notation.whyNotASquare(line), /* aboutNotation= */ true));
    }

    @Override
    public Turn act(Match match, PlayerAction action) {
        log.debug("{} while {}", action, match.stage());
        if (match.isOver()) {
            return Policy.refuse(match, Reason.of("game-over", "refused.game-over"));
        }
        if (action instanceof PlayerAction.Undo undo) {
            return match.game().canUndo(undo.steps())
                    ? new Turn(match.afterUndoing((int) undo.steps()), new PlayEvent.Undone((int) undo.steps()))
                    : refuseUndo(match);
        }
        Policy policy =
                match.isTimed() ? new ClockPolicy(deadlines) : new PointsPolicy(catalog.rulesOf(match), deadlines);
        return policy.act(match, action);
    }

    private static Turn refuseUndo(Match match) {
        int moves = match.game().history().size();
        return Policy.refuse(
                match,
                moves == 0
                        ? Reason.of("nothing-to-undo", "refused.nothing-to-undo")
                        : Reason.of("undo-count", "refused.undo-count", moves));
    }

    @Override
    public SquareNotation notation(Match match, Optional<Coords> chosen) {
        return catalog.rulesOf(match).notation(match.game().dimensions(), chosen);
    }

    @Override
    public Message status(Match match, SquareNotation notation) {
        return switch (match.stage()) {
            case PLACING -> catalog.rulesOf(match).prompt(match.game(), notation.convention());
            case ASKING_UNDO -> Message.of("ask.undo", Score.PER_UNDO);
            case ASKING_STEPS -> Message.of("ask.steps", match.game().history().size());
            case WON -> Message.of("result.won", match.score().points());
            case LOST -> Message.of("result.lost", match.score().points());
            case QUIT -> Message.of("result.quit", match.score().points());
        };
    }

    @Override
    public List<Warning> warnings(Match match) {
        return match.stage() == Match.Stage.PLACING ? catalog.rulesOf(match).warnings(match.game()) : List.of();
    }

    @Override
    public List<Message> remarks(Turn turn, SquareNotation notation) {
        PlayEvent event = turn.event();
        if (event instanceof PlayEvent.Refused refused) {
            Message why = refused.reason().message();
            return refused.aboutNotation() ? List.of(why, notation.rule()) : List.of(why);
        }
        if (event instanceof PlayEvent.Hinted hinted) {
            return Stream.concat(
                            Stream.of(hinted.reason().message()),
                            hinted.reasoning().stream()
                                    .map(deduction ->
                                            DeductionWords.of(deduction).message()))
                    .toList();
        }
        List<Message> remarks = new ArrayList<>();
        if (event instanceof PlayEvent.Attacked attacked) {
            attacked.attacks().forEach(attack -> remarks.add(attack.description()));
        } else if (event instanceof PlayEvent.Undone undone) {
            remarks.add(Message.of("game.undone", undone.steps(), undone.steps() * Score.PER_UNDO));
        }
        if (!turn.match().isOver() && turn.match().game().isDeadEnd()) {
            remarks.add(catalog.rulesOf(turn.match()).deadEnd());
        }
        return remarks;
    }
}
