package dev.boardwalk.domain.deduction;

import java.util.List;
import java.util.Optional;

/** Grades a puzzle by the hardest rule that the {@link Reasoner} needs for it. */
public final class Grader {
    /** More suppositions than this feel like guessing. */
    private static final int MOST_SUPPOSITIONS = 3;

    private static final List<Level> LEVELS = List.of(Level.values());

    private Grader() {}

    /** How far a level's reasoning gets on a board. */
    public static Position outcome(PuzzleBoard board, Level level) {
        return Reasoner.outcome(
                Position.start(board), board.hardestRuleByLevel().get(LEVELS.indexOf(level)), MOST_SUPPOSITIONS);
    }

    public static boolean solves(PuzzleBoard board, Level level) {
        return outcome(board, level).isSolved();
    }

    /** The lowest level whose reasoning solves the board, or nothing if none does. */
    public static Optional<Level> grade(PuzzleBoard board) {
        return LEVELS.stream()
                .limit(board.hardestRuleByLevel().size())
                .filter(level -> solves(board, level))
                .findFirst();
    }

    /** The level of a board that has exactly one solution. One that no level's reasoning solves has the highest. */
    public static Level gradeOrHighest(PuzzleBoard board) {
        Level highest = highestLevel(board);
        return LEVELS.stream()
                .takeWhile(level -> level != highest)
                .filter(level -> solves(board, level))
                .findFirst()
                .orElse(highest);
    }

    private static Level highestLevel(PuzzleBoard board) {
        return LEVELS.get(board.hardestRuleByLevel().size() - 1);
    }
}
