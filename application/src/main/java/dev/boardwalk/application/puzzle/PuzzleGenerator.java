package dev.boardwalk.application.puzzle;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Pack;
import dev.boardwalk.application.model.puzzle.PackPlace;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleType;
import dev.boardwalk.application.model.puzzle.SizeAndLevel;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.out.SeedSource;
import dev.boardwalk.domain.deduction.Deduction;
import dev.boardwalk.domain.deduction.Explainer;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.Position;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.deduction.Rule;
import dev.boardwalk.domain.deduction.SolutionSearch;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Makes random puzzles of one type, size and level, and leaves out any that repeats an earlier one. */
public final class PuzzleGenerator implements GeneratePuzzles {
    /** A small board has few puzzles. After this many repeats in a row, all of them are assumed to have been made. */
    private static final int MOST_REPEATS = 100;

    private static final int BOARDS_PER_LESSON = 12;

    private final SeedSource seeds;
    private final Deadlines deadlines;
    private final Provider<Clock> clock;

    /** The clock is fetched only for a daily puzzle, because loading the time zones would slow every start. */
    @Inject
    public PuzzleGenerator(SeedSource seeds, Deadlines deadlines, Provider<Clock> clock) {
        this.seeds = seeds;
        this.deadlines = deadlines;
        this.clock = clock;
    }

    @Override
    public boolean make(Request request, Consumer<Puzzle> puzzles) {
        RandomGenerator random = new SplittableRandom(request.seed().orElseGet(seeds::nextSeed));
        Budget budget = deadlines.after(request.timeout());
        Set<PuzzleBoard> made = new HashSet<>();
        for (int repeats = 0; made.size() < request.count() && repeats < MOST_REPEATS; repeats++) {
            Optional<PuzzleBoard> board = budget.isSpent()
                    ? Optional.empty()
                    : board(request.type(), request.size(), request.level(), random, budget);
            if (board.isEmpty()) {
                return false;
            }
            if (made.add(board.get())) {
                puzzles.accept(new Puzzle(request.type(), board.get(), request.level()));
                repeats = 0;
            }
        }
        return true;
    }

    @Override
    public Puzzle daily(PuzzleType type, Optional<LocalDate> day, Optional<SizeAndLevel> chosen) {
        LocalDate today = LocalDate.now(clock.get());
        LocalDate date = day.orElse(today);
        if (date.isAfter(today)) {
            throw new BadInputException("puzzle.future", date.toString());
        }
        SizeAndLevel wanted = chosen.orElseGet(() -> type.dailyOn(date.getDayOfWeek()));
        // With the date alone as the seed, the levels of one day would share their solution.
        long seed = date.toEpochDay() << Integer.SIZE ^ (wanted.size() + Levels.code(wanted.level())).hashCode();
        return new Puzzle(
                type, board(type, wanted, new SplittableRandom(seed)), Optional.of(wanted.level()), Optional.of(date));
    }

    @Override
    public Puzzle ofPack(PuzzleType type, PackPlace place) {
        Pack.Entry entry = Pack.at(type, place).entryAt(place);
        RandomGenerator random = new SplittableRandom((type.code() + "/" + place.code()).hashCode());
        Stream<PuzzleBoard> boards = Stream.generate(() -> board(type, entry.wanted(), random));
        PuzzleBoard board = entry.lesson()
                .map(rule -> bestLesson(boards.limit(BOARDS_PER_LESSON), rule))
                .orElseGet(() -> boards.findFirst().orElseThrow());
        return new Puzzle(type, board, Optional.of(entry.wanted().level()), Optional.empty(), Optional.of(place));
    }

    /** The best board for a lesson needs no harder rule, and comes to the lesson's own rule soonest. */
    private static PuzzleBoard bestLesson(Stream<PuzzleBoard> boards, Rule rule) {
        return boards.map(board -> Map.entry(board, stepsBefore(rule, board)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }

    private static int stepsBefore(Rule rule, PuzzleBoard board) {
        Position start = Position.start(board);
        List<Rule> rules = Explainer.toTheEnd(
                        start,
                        SolutionSearch.upTo(1, start, Budget.UNLIMITED)
                                .orElseThrow()
                                .get(0),
                        Budget.UNLIMITED)
                .stream()
                .map(Deduction::rule)
                .toList();
        return Collections.max(rules) == rule ? rules.indexOf(rule) : Integer.MAX_VALUE;
    }

    private static PuzzleBoard board(PuzzleType type, SizeAndLevel wanted, RandomGenerator random) {
        return board(type, wanted.size(), wanted.level(), random, Budget.UNLIMITED)
                .orElseThrow();
    }

    /** Returns nothing if the budget runs out. */
    private static Optional<PuzzleBoard> board(
            PuzzleType type, int size, Level level, RandomGenerator random, Budget budget) {
        return type.make(type.sizes().check(size), level, random, budget);
    }
}
