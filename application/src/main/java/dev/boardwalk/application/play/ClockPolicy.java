package dev.boardwalk.application.play;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.PlayEvent;
import dev.boardwalk.application.model.play.PlayerAction;
import dev.boardwalk.application.model.play.Turn;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.DeductionAdviser;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Mark;
import dev.boardwalk.domain.game.Marks;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Carries out a player's actions for the {@link Referee} in a puzzle that is played against the clock. A queen or a
 * cross can be put down or rubbed out at any time, a clash of two queens stops nothing, and a hint is free.
 */
record ClockPolicy(Deadlines deadlines) implements Policy {
    private static final Duration HINT_TIME_LIMIT = Duration.ofSeconds(5);

    @Override
    public Turn act(Match match, PlayerAction action) {
        if (action instanceof PlayerAction.Place place) {
            return toggle(match, place.square(), Mark.PIECE);
        }
        if (action instanceof PlayerAction.Cross cross) {
            return toggle(match, cross.square(), Mark.CROSS);
        }
        if (action instanceof PlayerAction.MarkAll all) {
            return new Turn(match.movedTo(match.game().mark(all.squares(), all.mark())), new PlayEvent.Answered());
        }
        if (action instanceof PlayerAction.Redo) {
            return new Turn(match.movedTo(match.game().redo()), new PlayEvent.Answered());
        }
        if (action instanceof PlayerAction.AskForHint) {
            return hint(match);
        }
        if (action instanceof PlayerAction.Quit) {
            return new Turn(match, new PlayEvent.Left());
        }
        return Policy.refuse(match, Reason.of("no-question", "refused.no-question"));
    }

    /** Puts the mark on the square, or rubs it out if it is there already. */
    private static Turn toggle(Match match, Square square, Mark mark) {
        Game game = match.game();
        if (!game.canMark(square)) {
            return new Turn(
                    match,
                    new PlayEvent.Refused(
                            Reason.of("fixed", "puzzle.fixed-square", square), false, Optional.of(square)));
        }
        return new Turn(
                match.movedTo(game.mark(List.of(square), game.marks().at(square) == mark ? Mark.EMPTY : mark)),
                new PlayEvent.Placed(square));
    }

    private Turn hint(Match match) {
        PuzzleBoard board = match.timing().puzzle().board();
        Marks marks = match.game().marks().inReadingOrder();
        return new DeductionAdviser(board, DeductionAdviser.Extent.ONE_DEDUCTION)
                .find(marks, deadlines.after(Optional.of(HINT_TIME_LIMIT)))
                .map(hint -> new Turn(
                        match.withMeasure(match.timing().withHint()), new PlayEvent.Coached(HintPages.of(hint, marks))))
                .orElseGet(() -> Policy.noHint(match));
    }
}
