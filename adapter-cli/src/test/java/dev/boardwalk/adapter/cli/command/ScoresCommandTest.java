package dev.boardwalk.adapter.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.when;

import dev.boardwalk.application.model.play.KnightMatches;
import dev.boardwalk.application.model.records.BestScore;
import dev.boardwalk.application.model.records.BestTime;
import dev.boardwalk.application.model.records.DailyResult;
import dev.boardwalk.application.model.records.PuzzleRecords;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.deduction.Level;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ScoresCommandTest {
    @Test
    void theTimesOfPuzzlesAreATableOfTheirOwnWithTheLineToShare() {
        Duration time = Duration.ofSeconds(65);
        when(cli.scores.times(any()))
                .thenReturn(new PuzzleRecords(
                        List.of(new BestTime(StandardGames.REGIONS, Level.MEDIUM, 8, false, 2, time)),
                        List.of(new DailyResult(
                                StandardGames.REGIONS, LocalDate.of(2026, 3, 1), Level.MEDIUM, 8, time, false, false)),
                        List.of(),
                        List.of()));

        assertThat(cli.run("scores --puzzles").out()).isEqualTo("""
                   1:05    8x8  Region puzzle, medium, no hints, 2 solved
                Boardwalk Region puzzle 2026-03-01: 1:05, no hints, streak 1
                """);
        assertThat(cli.run("scores --puzzles --format json").out())
                .isEqualTo(
                        "{\"puzzle\":\"regions\",\"level\":\"medium\",\"n\":8,\"hinted\":false,\"solved\":2,\"seconds\":65}\n");
    }

    private final TestCli cli = new TestCli();

    @Test
    void eachScoreIsALine() {
        when(cli.scores.scores(any()))
                .thenReturn(List.of(
                        new BestScore(KnightMatches.KIND, new Dimensions(5, 6), 90, false, LocalDate.of(2026, 1, 2))));

        assertThat(cli.run("scores"))
                .isEqualTo(new TestCli.Result(0, "   90  lost  2026-01-02    5x6  Knight's game\n", ""));
        assertThat(cli.run("scores --format json").out()).isEqualTo("""
                {"game":"knight","rows":5,"cols":6,"score":90,"result":"lost","date":"2026-01-02"}
                """);
    }

    @Test
    void anEmptyTableIsOnlyANote() {
        when(cli.scores.scores(any())).thenReturn(List.of());

        TestCli.Result result = cli.run("scores");

        assertThat(result.exit()).isZero();
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).startsWith("No scores yet");
    }

    @Test
    void anUnreadableTableIsNotCalledEmpty() {
        when(cli.scores.scores(any())).thenAnswer(call -> {
            call.<Consumer<Message>>getArgument(0).accept(Message.of("file.denied"));
            return List.of();
        });

        assertThat(cli.run("scores")).isEqualTo(new TestCli.Result(0, "", "permission is denied.\n"));
    }
}
