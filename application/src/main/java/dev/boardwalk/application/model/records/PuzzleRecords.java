package dev.boardwalk.application.model.records;

import dev.boardwalk.application.model.play.Timing;
import dev.boardwalk.application.model.puzzle.PackPlace;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleType;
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
 * A player's best times and daily results. The <em>daily</em> puzzle is made from the date, and a <em>streak</em> is
 * the number of days in a row whose daily puzzle was begun on its day, and solved.
 *
 * @param solvedIds the puzzles that were solved lately, the latest first. Solving one again sets no time
 */
public record PuzzleRecords(
        List<BestTime> times, List<DailyResult> dailies, List<String> solvedIds, List<SolvedInPack> packs) {
    public static final PuzzleRecords NONE = new PuzzleRecords(List.of(), List.of(), List.of(), List.of());

    private static final int MOST_IDS = 500;

    public record SolvedInPack(PuzzleType type, PackPlace place) {}

    /** These records with one more solved puzzle. A board with several solutions has no level, and does not count. */
    public PuzzleRecords with(Timing solved) {
        Puzzle puzzle = solved.puzzle();
        if (puzzle.level().isEmpty()) {
            return this;
        }
        Level level = puzzle.level().get();
        int size = puzzle.board().size();
        Duration time = Duration.ofSeconds(solved.elapsed().toSeconds());
        Optional<BestTime> old = timeOf(puzzle.type(), level, size, solved.hinted());
        BestTime row = new BestTime(
                puzzle.type(),
                level,
                size,
                solved.hinted(),
                old.map(BestTime::solved).orElse(0) + 1,
                old.map(BestTime::best).filter(best -> best.compareTo(time) < 0).orElse(time));
        Optional<DailyResult> daily = puzzle.daily()
                .filter(date -> dailyOf(puzzle.type(), date).isEmpty())
                .map(date -> new DailyResult(
                        puzzle.type(),
                        date,
                        level,
                        size,
                        time,
                        solved.hinted(),
                        solved.opened().toLocalDate().isAfter(date)));
        List<DailyResult> allDailies =
                Stream.concat(dailies.stream(), daily.stream()).toList();
        List<SolvedInPack> allPacks = Stream.concat(
                        packs.stream(), puzzle.pack().map(place -> new SolvedInPack(puzzle.type(), place)).stream())
                .distinct()
                .toList();
        if (hasSolved(puzzle)) {
            return new PuzzleRecords(times, allDailies, solvedIds, allPacks);
        }
        return new PuzzleRecords(
                Stream.concat(times.stream().filter(other -> !other.isInSameRowAs(row)), Stream.of(row))
                        .sorted(Comparator.comparing(
                                        (BestTime best) -> best.type().code())
                                .thenComparing(BestTime::size)
                                .thenComparing(BestTime::level)
                                .thenComparing(BestTime::hinted))
                        .toList(),
                allDailies,
                Stream.concat(Stream.of(puzzle.id()), solvedIds.stream())
                        .limit(MOST_IDS)
                        .toList(),
                allPacks);
    }

    public boolean hasSolved(Puzzle puzzle) {
        return solvedIds.contains(puzzle.id());
    }

    public boolean hasSolved(PuzzleType type, PackPlace place) {
        return packs.contains(new SolvedInPack(type, place));
    }

    /** Whether a solved puzzle took less time than an earlier best. */
    public boolean isBeatenBy(Timing solved) {
        Puzzle puzzle = solved.puzzle();
        return puzzle.level()
                .flatMap(level -> timeOf(puzzle.type(), level, puzzle.board().size(), solved.hinted()))
                .filter(old -> solved.elapsed().compareTo(old.best()) < 0)
                .isPresent();
    }

    public Optional<BestTime> timeOf(PuzzleType type, Level level, int size, boolean hinted) {
        return times.stream()
                .filter(new BestTime(type, level, size, hinted, 0, Duration.ZERO)::isInSameRowAs)
                .findFirst();
    }

    public Optional<DailyResult> dailyOf(PuzzleType type, LocalDate date) {
        return dailies.stream()
                .filter(daily -> daily.type().equals(type) && daily.date().equals(date))
                .findFirst();
    }

    /** The streak as it stands on a day. That day's puzzle does not break it by being unsolved so far. */
    public int streak(PuzzleType type, LocalDate day) {
        Set<LocalDate> solved = dailies.stream()
                .filter(daily -> daily.type().equals(type) && !daily.isLate())
                .map(DailyResult::date)
                .collect(Collectors.toSet());
        LocalDate last = solved.contains(day) ? day : day.minusDays(1);
        return (int) Stream.iterate(last, solved::contains, date -> date.minusDays(1))
                .count();
    }
}
