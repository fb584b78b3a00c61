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
        return outcome(board, Position.start(board), level);
    }

    private static Position outcome(PuzzleBoard board, Position start, Level level) {
        return Reasoner.outcome(start, board.hardestRuleByLevel().get(LEVELS.indexOf(level)), MOST_SUPPOSITIONS);
    }

    public static boolean solves(PuzzleBoard board, Level level) {
        return outcome(board, level).isSolved();
    }

    /** The lowest level whose reasoning solves the board, or nothing if none does. */
    public static Optional<Level> grade(PuzzleBoard board) {
        return firstThatSolves(
                board, LEVELS.subList(0, board.hardestRuleByLevel().size()));
    }

    /** The level of a board that has exactly one solution. One that no level's reasoning solves has the highest. */
    public static Level gradeOrHighest(PuzzleBoard board) {
        Level highest = highestLevel(board);
        return firstThatSolves(board, LEVELS.subList(0, LEVELS.indexOf(highest)))
                .orElse(highest);
    }

    private static Optional<Level> firstThatSolves(PuzzleBoard board, List<Level> levels) {
        Position start = Position.start(board);
        return levels.stream()
                .filter(level -> outcome(board, start, level).isSolved())
                .findFirst();
    }

    private static Level highestLevel(PuzzleBoard board) {
        return LEVELS.get(board.hardestRuleByLevel().size() - 1);
    }
}
