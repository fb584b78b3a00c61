package dev.boardwalk.application.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.Machine;
import dev.boardwalk.application.model.puzzle.Pack;
import dev.boardwalk.application.model.puzzle.PackPlace;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.testing.StandardGames;
import dev.boardwalk.application.text.Language;
import dev.boardwalk.application.text.Messages;
import dev.boardwalk.domain.deduction.Deduction;
import dev.boardwalk.domain.deduction.Grader;
import dev.boardwalk.domain.deduction.Level;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PuzzleGeneratorTest {

    static List<PuzzleType> types() {
        return StandardGames.TYPES.all();
    }

    private static Puzzle daily(PuzzleType type, String instant, int hoursAhead, long seed) {
        Clock clock = Clock.fixed(Instant.parse(instant), ZoneOffset.ofHours(hoursAhead));
        return new PuzzleGenerator(() -> seed, new Deadlines(() -> 0), () -> clock)
                .daily(type, Optional.empty(), Optional.empty());
    }

    @ParameterizedTest
    @MethodSource("types")
    void theDailyPuzzleDependsOnlyOnThePlayersDate(PuzzleType type) {
        Puzzle inBeijing = daily(type, "2026-03-01T17:00:00Z", 8, 1);

        assertThat(inBeijing.daily()).contains(LocalDate.of(2026, 3, 2));
        assertThat(daily(type, "2026-03-03T04:00:00Z", -5, 2)).isEqualTo(inBeijing);
        assertThat(daily(type, "2026-03-01T17:00:00Z", 0, 1).id()).isNotEqualTo(inBeijing.id());
    }

    @Test
    void theWeekGrowsFromMondayToSundayAndEndsToday() {
        PuzzleGenerator generator = new PuzzleGenerator(
                () -> 1,
                new Deadlines(() -> 0),
                () -> Clock.fixed(Instant.parse("2026-12-27T12:00:00Z"), ZoneOffset.UTC));
        LocalDate monday = LocalDate.of(2026, 12, 21);
        List<Puzzle> week = monday.datesUntil(monday.plusWeeks(1))
                .map(day -> generator.daily(StandardGames.REGIONS, Optional.of(day), Optional.empty()))
                .toList();

        assertThat(week).map(puzzle -> puzzle.board().size()).containsExactly(7, 8, 8, 9, 9, 10, 11);
        assertThat(week)
                .map(puzzle -> Grader.grade(puzzle.board()).orElseThrow())
                .isSorted()
                .startsWith(Level.EASY)
                .endsWith(Level.HARD);
        assertThatThrownBy(() ->
                        generator.daily(StandardGames.REGIONS, Optional.of(monday.plusWeeks(1)), Optional.empty()))
                .hasMessageContaining("puzzle.future");
    }

    @Test
    void thePacksAreTheSameForEveryoneAndTheFirstTeachesTheRulesInOrder() {
        PuzzleGenerator one = new PuzzleGenerator(() -> 1, new Deadlines(() -> 0), Clock::systemUTC);
        PuzzleGenerator other = new PuzzleGenerator(() -> 2, new Deadlines(() -> 0), Clock::systemUTC);
        List<Puzzle> lessons = Pack.allOf(StandardGames.REGIONS).get(0).places().stream()
                .map(place -> one.ofPack(StandardGames.REGIONS, place))
                .toList();

        assertThat(lessons)
                .map(puzzle -> new PuzzleSolver(new Deadlines(() -> 0), new Machine(1, 1 << 28), StandardGames.TYPES)
                        .solve(puzzle.board(), true, Optional.empty()).orElseThrow().deductions().stream()
                                .map(Deduction::rule)
                                .max(Comparator.naturalOrder())
                                .orElseThrow())
                .containsExactlyElementsOf(StandardGames.REGIONS.lessons().stream()
                        .map(entry -> entry.lesson().orElseThrow())
                        .toList())
                .isSorted();
        assertThat(lessons)
                .map(puzzle -> new Messages(Language.ZH).say(puzzle.lesson().orElseThrow()))
                .allMatch(text -> text.startsWith("本课"));
        assertThat(one.ofPack(StandardGames.REGIONS, new PackPlace("hard-2", 10)))
                .isEqualTo(other.ofPack(StandardGames.REGIONS, new PackPlace("hard-2", 10)));
    }
}
