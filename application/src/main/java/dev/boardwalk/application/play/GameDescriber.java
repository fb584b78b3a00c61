package dev.boardwalk.application.play;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.model.play.Warning;
import dev.boardwalk.application.notation.Coords;
import dev.boardwalk.application.notation.SquareNotation;
import dev.boardwalk.application.port.in.DescribeGame;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.explain.DeductionWords;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Score;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts a match and its turns into words. What differs between games comes from their {@link GameRules}. */
public final class GameDescriber implements DescribeGame {
    private final GameCatalog catalog;

    @Inject
    public GameDescriber(GameCatalog catalog) {
        this.catalog = catalog;
    }

    @Override
    public SquareNotation notation(Match match, Optional<Coords> chosen) {
        return catalog.rulesOf(match).notation(match.game().dimensions(), chosen);
    }

    @Override
    public Message status(Match match, SquareNotation notation) {
        return switch (match.stage()) {
            case PLACING -> prompt(catalog.rulesOf(match), match.game(), notation);
            case ASKING_UNDO -> Message.of("ask.undo", Score.PER_UNDO);
            case ASKING_STEPS -> Message.of("ask.steps", match.game().moves().size());
            case WON -> Message.of("result.won", match.score());
            case LOST -> Message.of("result.lost", match.score());
            case QUIT -> Message.of("result.quit", match.score());
        };
    }

    private static <G extends Game> Message prompt(GameRules<G> rules, Game game, SquareNotation notation) {
        return rules.prompt(rules.handles().cast(game), notation.convention());
    }

    @Override
    public List<Warning> warnings(Match match) {
        return match.stage() == Match.Stage.PLACING ? warnings(catalog.rulesOf(match), match.game()) : List.of();
    }

    private static <G extends Game> List<Warning> warnings(GameRules<G> rules, Game game) {
        return rules.warnings(rules.handles().cast(game));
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
