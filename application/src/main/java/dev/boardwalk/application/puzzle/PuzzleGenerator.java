package dev.boardwalk.application.puzzle;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.puzzle.Levels;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.model.puzzle.PuzzleKind;
import dev.boardwalk.application.notation.PuzzleIds;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.out.SeedSource;
import dev.boardwalk.domain.deduction.Level;
import dev.boardwalk.domain.deduction.PuzzleBoard;
import dev.boardwalk.domain.queens.puzzle.PuzzleMaker;
import dev.boardwalk.domain.regions.RegionMaker;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.time.Clock;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Makes random puzzles of one kind, size and level, and leaves out any that repeats an earlier one. */
public final class PuzzleGenerator implements GeneratePuzzles {
    /** A small board has few puzzles. After this many repeats in a row, all of them are assumed to have been made. */
    private static final int MOST_REPEATS = 100;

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
        Set<String> made = new HashSet<>();
        for (int repeats = 0; made.size() < request.count() && repeats < MOST_REPEATS; repeats++) {
            Optional<? extends PuzzleBoard> board = budget.isSpent()
                    ? Optional.empty()
                    : board(request.kind(), request.size(), request.level(), random, budget);
            if (board.isEmpty()) {
                return false;
            }
            String id = PuzzleIds.of(board.get());
            if (made.add(id)) {
                puzzles.accept(new Puzzle(id, board.get(), request.level()));
                repeats = 0;
            }
        }
        return true;
    }

    @Override
    public Puzzle daily(PuzzleKind kind, int size, Level level) {
        LocalDate today = LocalDate.now(clock.get());
        // With the date alone as the seed, the levels of one day would share their solution.
        long seed = today.toEpochDay() << Integer.SIZE ^ (size + Levels.code(level)).hashCode();
        PuzzleBoard board = board(kind, size, level, new SplittableRandom(seed), Budget.UNLIMITED)
                .orElseThrow();
        return new Puzzle(PuzzleIds.of(board), board, Optional.of(level), Optional.of(today));
    }

    /** Returns nothing if the budget runs out. */
    private static Optional<? extends PuzzleBoard> board(
            PuzzleKind kind, int size, Level level, RandomGenerator random, Budget budget) {
        kind.sizes().check(size);
        return switch (kind) {
            case QUEENS ->
                Optional.of(PuzzleMaker.make(size, level, random)
                        .orElseThrow(() -> new BadInputException("puzzle.too-small", size, Levels.name(level))));
            case REGIONS -> RegionMaker.make(size, level, random, budget);
        };
    }
}
