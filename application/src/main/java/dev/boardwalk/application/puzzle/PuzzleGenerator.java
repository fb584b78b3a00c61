package dev.boardwalk.application.puzzle;

import dev.boardwalk.application.Deadlines;
import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.Limit;
import dev.boardwalk.application.model.play.QueensMatches;
import dev.boardwalk.application.model.puzzle.Puzzle;
import dev.boardwalk.application.notation.PuzzleIds;
import dev.boardwalk.application.port.in.GeneratePuzzles;
import dev.boardwalk.application.port.out.SeedSource;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.puzzle.PuzzleMaker;
import dev.boardwalk.domain.search.Budget;
import jakarta.inject.Inject;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Makes random queens puzzles of one size and level, and leaves out any that repeats an earlier one. */
public final class PuzzleGenerator implements GeneratePuzzles {
    /** A small board has few puzzles. After this many repeats in a row, all of them are assumed to have been made. */
    private static final int MOST_REPEATS = 100;

    private final SeedSource seeds;
    private final Deadlines deadlines;

    @Inject
    public PuzzleGenerator(SeedSource seeds, Deadlines deadlines) {
        this.seeds = seeds;
        this.deadlines = deadlines;
    }

    @Override
    public boolean make(Request request, Consumer<Puzzle> puzzles) {
        int size = Limit.QUEENS_GAME.check(request.size());
        RandomGenerator random = new SplittableRandom(request.seed().orElseGet(seeds::nextSeed));
        Budget budget = deadlines.after(request.timeout());
        Set<String> made = new HashSet<>();
        for (int repeats = 0; made.size() < request.count() && repeats < MOST_REPEATS; repeats++) {
            if (budget.isSpent()) {
                return false;
            }
            QueensProblem problem = PuzzleMaker.make(size, request.level(), random)
                    .orElseThrow(() ->
                            new BadInputException("puzzle.too-small", size, QueensMatches.levelName(request.level())));
            String id = PuzzleIds.of(problem);
            if (made.add(id)) {
                puzzles.accept(new Puzzle(id, problem, request.level()));
                repeats = 0;
            }
        }
        return true;
    }
}
