package dev.boardwalk.application.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.domain.deduction.Level;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PuzzleGeneratorTest {
    private static Puzzle daily(PuzzleKind kind, String instant, int hoursAhead, long seed) {
        Clock clock = Clock.fixed(Instant.parse(instant), ZoneOffset.ofHours(hoursAhead));
        return new PuzzleGenerator(() -> seed, new Deadlines(() -> 0), () -> clock).daily(kind, 8, Level.MEDIUM);
    }

    @ParameterizedTest
    @EnumSource(PuzzleKind.class)
    void theDailyPuzzleDependsOnlyOnThePlayersDate(PuzzleKind kind) {
        Puzzle inBeijing = daily(kind, "2026-03-01T17:00:00Z", 8, 1);

        assertThat(inBeijing.daily()).contains(LocalDate.of(2026, 3, 2));
        assertThat(daily(kind, "2026-03-03T04:00:00Z", -5, 2)).isEqualTo(inBeijing);
        assertThat(daily(kind, "2026-03-01T17:00:00Z", 0, 1).id()).isNotEqualTo(inBeijing.id());
    }
}
