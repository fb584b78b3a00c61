package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.deduction.Unit;
import dev.boardwalk.domain.game.Game;
import dev.boardwalk.domain.game.Mark;
import java.util.List;
import java.util.Map;

/**
 * A hint in a timed puzzle, as pages that give away more and more: first where to look, and then why a square gets a
 * queen or a cross. A <em>supposition</em> is reasoning that tries a queen on a square and reaches a contradiction. It
 * has a page for each step.
 *
 * @param squares the squares that get {@code mark} when the hint is followed
 */
public record PuzzleHint(List<Page> pages, List<Square> squares, Mark mark) {
    /**
     * One sentence, and what the board shows with it.
     *
     * @param units the rows, columns and regions that the sentence names
     * @param because the open squares that the sentence is about
     * @param proposed the marks that the sentence proposes or supposes
     * @param supposedEarlier the marks that the earlier pages of a supposition have led to
     */
    public record Page(
            Message text,
            List<Unit> units,
            List<Square> because,
            Map<Square, Mark> proposed,
            Map<Square, Mark> supposedEarlier) {}

    public Game applyTo(Game game) {
        return game.mark(squares, mark);
    }

    /** Whether the hint is still of use after a change: it is not carried out yet, and the change went towards that. */
    public boolean outlasts(Game before, Game after) {
        return !applyTo(after).equals(after)
                && applyTo(before)
                        .marks()
                        .inReadingOrder()
                        .equals(applyTo(after).marks().inReadingOrder());
    }
}
