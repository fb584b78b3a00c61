package dev.boardwalk.application.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.puzzle.BestTime;
import dev.boardwalk.application.model.puzzle.DailyResult;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleInPlay;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.model.puzzle.PuzzleRecords;
import dev.boardwalk.application.notation.RegionIds;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.game.FreePlay;
import dev.boardwalk.domain.regions.RegionBoard;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PuzzleRecordsTest {
    private static final RegionBoard BOARD = RegionIds.parse("4r-a2b2c2b2c2dbcd3");
    private static final LocalDate FIRST = LocalDate.of(2026, 2, 27);

    private static PuzzleInPlay solved(int day, int seconds, boolean hinted) {
        Puzzle puzzle = new Puzzle("of day " + day, BOARD, Optional.of(Level.EASY), Optional.of(FIRST.plusDays(day)));
        return new PuzzleInPlay(
                puzzle, FreePlay.start(BOARD), FIRST.atStartOfDay(), Duration.ofSeconds(seconds), hinted);
    }

    @Test
    void theShortestTimeIsKeptAndHintedSolvesAreKeptApart() {
        PuzzleRecords records = PuzzleRecords.NONE
                .with(solved(0, 50, false))
                .with(solved(1, 10, true))
                .with(solved(2, 40, false))
                .with(solved(3, 45, false));

        assertThat(records.times())
                .containsExactly(
                        new BestTime(PuzzleKind.REGIONS, Level.EASY, 4, false, 3, Duration.ofSeconds(40)),
                        new BestTime(PuzzleKind.REGIONS, Level.EASY, 4, true, 1, Duration.ofSeconds(10)));
    }

    @Test
    void aStreakLastsUntilAWholeDayIsMissed() {
        PuzzleRecords records = PuzzleRecords.NONE
                .with(solved(0, 9, false))
                .with(solved(2, 9, false))
                .with(solved(3, 9, true));

        assertThat(IntStream.range(0, 6).map(day -> records.streak(PuzzleKind.REGIONS, FIRST.plusDays(day))))
                .containsExactly(1, 1, 1, 2, 2, 0);
        assertThat(records.streak(PuzzleKind.QUEENS, FIRST)).isZero();
    }

    @Test
    void solvingAPuzzleAgainLeavesItsFirstResultAndSetsNoTime() {
        PuzzleRecords records = PuzzleRecords.NONE.with(solved(0, 90, true)).with(solved(0, 5, false));

        assertThat(records.times())
                .containsExactly(new BestTime(PuzzleKind.REGIONS, Level.EASY, 4, true, 1, Duration.ofSeconds(90)));
        assertThat(records.dailies()).extracting(DailyResult::time).containsExactly(Duration.ofSeconds(90));
    }
}
