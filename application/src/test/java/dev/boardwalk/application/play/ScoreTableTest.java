package dev.boardwalk.application.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;

import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.play.Match;
import dev.boardwalk.application.model.play.Points;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.application.port.in.HighScores;
import dev.boardwalk.application.port.out.ScoreStore;
import dev.boardwalk.application.testing.MemoryStores;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Board;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTableTest {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-01-02T12:00:00Z"), ZoneOffset.UTC);

    private final List<Message> warnings = new ArrayList<>();
    private final HighScores table = tableOn(new MemoryStores().scores());

    private static HighScores tableOn(ScoreStore store) {
        return new ScoreTable(store, new MemoryStores().times(), StandardGames.CATALOG.kinds(), () -> CLOCK);
    }

    /** A game of queens that starts with 20 points and has paid 5 for each hint. */
    private static Match queens(int size, Match.Stage stage, int hints) {
        return QueensMatches.onEmptyBoard(size)
                .withMeasure(new Points(0, hints, Set.of()))
                .withStage(stage);
    }

    @ParameterizedTest(name = "{0} with {1} hints, then {2} with {3}")
    @CsvSource({
        "WON, 1, WON, 0, true, 20",
        "WON, 0, WON, 1, false, 20",
        "WON, 1, WON, 1, false, 15",
        "LOST, 1, LOST, 0, true, 20",
        "LOST, 0, WON, 3, true, 5",
        "WON, 3, LOST, 0, false, 5"
    })
    void aWinBeatsALossAndThenThePointsDecide(
            Match.Stage first, int firstHints, Match.Stage second, int secondHints, boolean isBest, long kept) {
        table.record(queens(8, first, firstHints), warnings::add);

        assertThat(table.record(queens(8, second, secondHints), warnings::add)).isEqualTo(isBest);
        assertThat(table.scores(warnings::add)).extracting(BestScore::points).containsExactly(kept);
    }

    @Test
    void aGameOnABoardWithHolesSetsNoBestScore() {
        Board shape = Board.rectangle(Dimensions.square(5)).without(List.of(new Square(2, 2)));
        ScoreStore untouched = mock(ScoreStore.class);
        Match lost = KnightMatches.from(shape, new Square(0, 0)).withStage(Match.Stage.LOST);
        assertThat(tableOn(untouched).record(lost, warning -> {})).isFalse();
        verifyNoInteractions(untouched);
    }

    @Test
    void aGameThatIsQuitOrUnfinishedIsNotEntered() {
        assertThat(table.record(queens(8, Match.Stage.QUIT, 0), warnings::add)).isFalse();
        assertThat(table.record(queens(8, Match.Stage.PLACING, 0), warnings::add))
                .isFalse();
        assertThat(table.scores(warnings::add)).isEmpty();
    }

    @Test
    void eachKindAndSizeHasItsOwnDatedLineInOrder() {
        table.record(
                KnightMatches.from(Dimensions.square(5), new Square(0, 0)).withStage(Match.Stage.LOST), warnings::add);
        table.record(queens(8, Match.Stage.WON, 0), warnings::add);
        table.record(queens(5, Match.Stage.WON, 1), warnings::add);

        LocalDate today = LocalDate.of(2026, 1, 2);
        assertThat(table.scores(warnings::add))
                .containsExactly(
                        new BestScore(QueensMatches.CLASSIC, Dimensions.square(5), 15, true, today),
                        new BestScore(QueensMatches.CLASSIC, Dimensions.square(8), 20, true, today),
                        new BestScore(KnightMatches.KIND, Dimensions.square(5), 20, false, today));
    }

    @Test
    void aScoreThatCannotBeStoredIsNoNewBest() {
        HighScores failing = tableOn(new FailingStore.Scores());

        assertThat(failing.record(queens(8, Match.Stage.WON, 0), warnings::add)).isFalse();
        assertThat(failing.scores(warnings::add)).isEmpty();
        assertThat(warnings).containsExactly(FailingStore.UNWRITABLE, FailingStore.UNREADABLE);
    }
}
