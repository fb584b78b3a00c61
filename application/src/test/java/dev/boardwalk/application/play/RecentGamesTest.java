package dev.boardwalk.application.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.port.in.SavedGames;
import dev.boardwalk.application.testing.MemoryStores;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecentGamesTest {
    private static final Match QUEENS = QueensMatches.onEmptyBoard(8);
    private static final Match KNIGHT = KnightMatches.from(Dimensions.square(5), new Square(0, 0));

    private final List<Message> warnings = new ArrayList<>();
    private final SavedGames games = new RecentGames(new MemoryStores().games(), new MemoryStores().puzzles());

    private static Match after(Match match, Square square) {
        return match.movedTo(match.game().place(square));
    }

    private void save(Match before, Match after) {
        games.save(before, after, warnings::add);
    }

    @Test
    void aMoveReplacesItsOwnGameAndBringsItToTheFront() {
        Match moved = after(QUEENS, new Square(0, 0));
        save(QUEENS, QUEENS);
        save(KNIGHT, KNIGHT);

        save(QUEENS, moved);

        assertThat(games.load(warnings::add)).containsExactly(moved, KNIGHT);
    }

    @Test
    void aGameThatIsOverIsForgotten() {
        save(QUEENS, QUEENS);
        save(KNIGHT, KNIGHT);

        save(QUEENS, QUEENS.withStage(Match.Stage.LOST));

        assertThat(games.load(warnings::add)).containsExactly(KNIGHT);
    }

    @Test
    void onlyTheLatestHundredAreKept() {
        Match empty = QueensMatches.onEmptyBoard(11);
        List<Match> latestFirst = new ArrayList<>();
        for (int index = 0; index < 101; index++) {
            Match match = after(empty, Dimensions.square(11).squareAt(index));
            save(empty, match);
            latestFirst.add(0, match);
        }

        assertThat(games.load(warnings::add)).isEqualTo(latestFirst.subList(0, 100));
    }

    @Test
    void aFailingStoreOnlyWarns() {
        SavedGames failing = new RecentGames(new FailingStore.Games(), new MemoryStores().puzzles());

        failing.save(QUEENS, QUEENS, warnings::add);

        assertThat(failing.load(warnings::add)).isEmpty();
        assertThat(warnings).containsExactly(FailingStore.UNWRITABLE, FailingStore.UNREADABLE);
    }
}
