package dev.boardwalk.application.model.puzzle;

import dev.boardwalk.domain.deduction.Level;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A player's best times and daily results.
 *
 * @param solvedIds the puzzles that were solved lately, the latest first. Solving one again sets no time
 */
public record PuzzleRecords(List<BestTime> times, List<DailyResult> dailies, List<String> solvedIds) {
    public static final PuzzleRecords NONE = new PuzzleRecords(List.of(), List.of(), List.of());

    private static final int MOST_IDS = 500;

    /** These records with one more solved puzzle. A board with several solutions has no level, and does not count. */
    public PuzzleRecords with(PuzzleInPlay solved) {
        Puzzle puzzle = solved.puzzle();
        if (puzzle.level().isEmpty()) {
            return this;
        }
        Level level = puzzle.level().get();
        int size = puzzle.board().size();
        Duration time = Duration.ofSeconds(solved.elapsed().toSeconds());
        Optional<BestTime> old = timeOf(puzzle.kind(), level, size, solved.hinted());
        BestTime row = new BestTime(
                puzzle.kind(),
                level,
                size,
                solved.hinted(),
                old.map(BestTime::solved).orElse(0) + 1,
                old.map(BestTime::best).filter(best -> best.compareTo(time) < 0).orElse(time));
        Optional<DailyResult> daily = puzzle.daily()
                .filter(date -> dailyOf(puzzle.kind(), date).isEmpty())
                .map(date -> new DailyResult(puzzle.kind(), date, level, size, time, solved.hinted()));
        List<DailyResult> allDailies =
                Stream.concat(dailies.stream(), daily.stream()).toList();
        if (hasSolved(puzzle)) {
            return new PuzzleRecords(times, allDailies, solvedIds);
        }
        return new PuzzleRecords(
                Stream.concat(times.stream().filter(other -> !other.isInSameRowAs(row)), Stream.of(row))
                        .sorted(Comparator.comparing(BestTime::kind)
                                .thenComparing(BestTime::size)
                                .thenComparing(BestTime::level)
                                .thenComparing(BestTime::hinted))
                        .toList(),
                allDailies,
                Stream.concat(Stream.of(puzzle.id()), solvedIds.stream())
                        .limit(MOST_IDS)
                        .toList());
    }

    public boolean hasSolved(Puzzle puzzle) {
        return solvedIds.contains(puzzle.id());
    }

    /** Whether a solved puzzle took less time than an earlier best. */
    public boolean isBeatenBy(PuzzleInPlay solved) {
        Puzzle puzzle = solved.puzzle();
        return puzzle.level()
                .flatMap(level -> timeOf(puzzle.kind(), level, puzzle.board().size(), solved.hinted()))
                .filter(old -> solved.elapsed().compareTo(old.best()) < 0)
                .isPresent();
    }

    public Optional<BestTime> timeOf(PuzzleKind kind, Level level, int size, boolean hinted) {
        return times.stream()
                .filter(new BestTime(kind, level, size, hinted, 0, Duration.ZERO)::isInSameRowAs)
                .findFirst();
    }

    public Optional<DailyResult> dailyOf(PuzzleKind kind, LocalDate date) {
        return dailies.stream()
                .filter(daily -> daily.kind() == kind && daily.date().equals(date))
                .findFirst();
    }

    /** The streak as it stands on a day. That day's puzzle does not break it by being unsolved so far. */
    public int streak(PuzzleKind kind, LocalDate day) {
        Set<LocalDate> solved = dailies.stream()
                .filter(daily -> daily.kind() == kind)
                .map(DailyResult::date)
                .collect(Collectors.toSet());
        LocalDate last = solved.contains(day) ? day : day.minusDays(1);
        return (int) Stream.iterate(last, solved::contains, date -> date.minusDays(1))
                .count();
    }
}
