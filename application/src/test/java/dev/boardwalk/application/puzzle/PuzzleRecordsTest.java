package dev.boardwalk.application.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.model.play.Timing;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.records.BestTime;
import dev.boardwalk.application.model.records.DailyResult;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.regions.RegionBoard;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PuzzleRecordsTest {
    private static final LocalDate FIRST = LocalDate.of(2026, 2, 27);

    private static RegionBoard boardOf(int day) {
        return RegionBoard.ofRows(List.of("AABB", "CCBB", "CCDB", "DDDDCCC".substring(3 - day, 7 - day)));
    }

    private static Timing solved(int day, int seconds, boolean hinted) {
        Puzzle puzzle = new Puzzle(
                StandardGames.REGIONS, boardOf(day), Optional.of(Level.EASY), Optional.of(FIRST.plusDays(day)));
        return new Timing(puzzle, FIRST.atStartOfDay(), Duration.ofSeconds(seconds), hinted);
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
                        new BestTime(StandardGames.REGIONS, Level.EASY, 4, false, 3, Duration.ofSeconds(40)),
                        new BestTime(StandardGames.REGIONS, Level.EASY, 4, true, 1, Duration.ofSeconds(10)));
    }

    @Test
    void aStreakLastsUntilAWholeDayIsMissed() {
        PuzzleRecords records = PuzzleRecords.NONE
                .with(solved(0, 9, false))
                .with(solved(2, 9, false))
                .with(solved(3, 9, true));

        assertThat(IntStream.range(0, 6).map(day -> records.streak(StandardGames.REGIONS, FIRST.plusDays(day))))
                .containsExactly(1, 1, 1, 2, 2, 0);
        assertThat(records.streak(StandardGames.QUEENS, FIRST)).isZero();
    }

    @Test
    void solvingAPuzzleAgainLeavesItsFirstResultAndSetsNoTime() {
        PuzzleRecords records = PuzzleRecords.NONE.with(solved(0, 90, true)).with(solved(0, 5, false));

        assertThat(records.times())
                .containsExactly(new BestTime(StandardGames.REGIONS, Level.EASY, 4, true, 1, Duration.ofSeconds(90)));
        assertThat(records.dailies()).extracting(DailyResult::time).containsExactly(Duration.ofSeconds(90));
    }
}
