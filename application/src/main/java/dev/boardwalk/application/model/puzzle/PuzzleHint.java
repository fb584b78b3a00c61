package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.game.FreePlay;
import dev.boardwalk.domain.game.Mark;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A hint as pages that give away more and more.
 *
 * @param squares the squares that get {@code mark} when the hint is followed
 */
public record PuzzleHint(List<Page> pages, List<Square> squares, Mark mark) {
    /**
     * One sentence, and what the board shows with it.
     *
     * @param focus the squares to look at
     * @param because the open squares that the sentence is about
     * @param proposed the marks that the sentence proposes or supposes
     * @param supposedEarlier the marks that the earlier pages of a supposition have led to
     */
    public record Page(
            Message text,
            Set<Square> focus,
            List<Square> because,
            Map<Square, Mark> proposed,
            Map<Square, Mark> supposedEarlier) {}

    public FreePlay applyTo(FreePlay play) {
        return play.mark(squares, mark);
    }

    /** Whether the hint is still of use after a change: it is not carried out yet, and the change went towards that. */
    public boolean outlasts(FreePlay before, FreePlay after) {
        return !applyTo(after).equals(after)
                && applyTo(before).marks().equals(applyTo(after).marks());
    }
}
