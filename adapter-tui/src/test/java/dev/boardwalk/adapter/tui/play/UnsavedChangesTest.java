package dev.boardwalk.adapter.tui.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import org.junit.jupiter.api.Test;

class UnsavedChangesTest {
    private static final Match START = Match.forPoints(QueensMatches.CLASSIC, QueensProblem.empty(4));
    private static final Match FIRST = START.movedTo(START.game().place(new Square(0, 1)));
    private static final Match SECOND = FIRST.movedTo(FIRST.game().place(new Square(1, 3)));
    private final UnsavedChanges changes = new UnsavedChanges();

    @Test
    void movesThatWaitTogetherAreSavedOnce() {
        changes.add(START, FIRST);
        changes.add(FIRST, SECOND);
        assertThat(changes.takeOldest()).contains(new UnsavedChanges.Change(START, SECOND));
        assertThat(changes.takeOldest()).isEmpty();
    }

    @Test
    void theEndOfAGameIsNeverMergedAway() {
        Match lost = FIRST.withStage(Match.Stage.LOST);
        changes.add(FIRST, lost);
        changes.add(FIRST, SECOND);
        assertThat(changes.takeOldest()).contains(new UnsavedChanges.Change(FIRST, lost));
        assertThat(changes.takeOldest()).contains(new UnsavedChanges.Change(FIRST, SECOND));
    }

    @Test
    void movesInAnotherGameStayApart() {
        changes.add(FIRST, SECOND);
        changes.add(START, FIRST);
        assertThat(changes.takeOldest()).contains(new UnsavedChanges.Change(FIRST, SECOND));
    }
}
