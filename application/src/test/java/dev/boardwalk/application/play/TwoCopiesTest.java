package dev.boardwalk.application.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.port.in.SavedGames;
import dev.boardwalk.application.testing.MemoryStores;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Square;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two copies of Boardwalk have the same puzzle open. */
class TwoCopiesTest {
    private static final Match EMPTY = StandardGames.timed("4r-a2b2c2b2c2dbcd3");
    private static final Square LEFT = new Square(0, 0);
    private static final Square RIGHT = new Square(2, 3);

    private final MemoryStores stores = new MemoryStores();
    private final SavedGames one = new RecentGames(stores.games(), stores.puzzles());
    private final SavedGames other = new RecentGames(stores.games(), stores.puzzles());

    @BeforeEach
    void openInBoth() {
        save(one, EMPTY);
        save(other, EMPTY);
    }

    @Test
    void anIdleCopyKeepsTheMarksTheHistoryTheTimeAndTheHintOfTheOther() {
        Match played = withQueen(LEFT)
                .withMeasure(EMPTY.timing().withElapsed(Duration.ofSeconds(30)).withHint());
        save(one, played);
        save(other, EMPTY.withMeasure(EMPTY.timing().withElapsed(Duration.ofSeconds(10))));
        assertThat(stored()).containsExactly(played);
    }

    @Test
    void eachCopyAddsAndRemovesItsOwnMarks() {
        save(one, withQueen(LEFT));
        save(other, withQueen(RIGHT));
        assertThat(stored().get(0).game().pieces()).containsExactly(LEFT, RIGHT);
        save(one, EMPTY);
        assertThat(stored().get(0).game().pieces()).containsExactly(RIGHT);
    }

    @Test
    void anIdleCopyDoesNotBringBackAFinishedPuzzle() {
        save(one, EMPTY.withStage(Match.Stage.WON));
        save(other, EMPTY);
        assertThat(stored()).isEmpty();
    }

    private static Match withQueen(Square square) {
        return EMPTY.movedTo(EMPTY.game().place(square));
    }

    private static void save(SavedGames copy, Match match) {
        copy.save(EMPTY, match, TwoCopiesTest::failOn);
    }

    private List<Match> stored() {
        return stores.puzzles().load(TwoCopiesTest::failOn);
    }

    private static void failOn(Message warning) {
        throw new AssertionError(warning);
    }
}
