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
    public static Reasoner.Progress reason(PuzzleBoard board, Level level) {
        Rule hardest = board.hardestRuleByLevel().get(LEVELS.indexOf(level));
        return Reasoner.run(Position.start(board), hardest, MOST_SUPPOSITIONS);
    }

    public static boolean solves(PuzzleBoard board, Level level) {
        return reason(board, level).end().isSolved();
    }

    /** The lowest level that allows all of these deductions. None may be beyond the highest level. */
    public static Level levelOf(List<Deduction> deductions, PuzzleBoard board) {
        int level = 0;
        for (Deduction deduction : deductions) {
            while (deduction.rule().compareTo(board.hardestRuleByLevel().get(level)) > 0) {
                level++;
            }
        }
        return LEVELS.get(level);
    }

    /** The lowest level whose reasoning solves the board, or nothing if none does. */
    public static Optional<Level> grade(PuzzleBoard board) {
        Reasoner.Progress progress = reason(board, highestLevel(board));
        return progress.end().isSolved() ? Optional.of(levelOf(progress.deductions(), board)) : Optional.empty();
    }

    /** The level of a board that has exactly one solution. One that no level's reasoning solves has the highest. */
    public static Level gradeOrHighest(PuzzleBoard board) {
        return grade(board).orElse(highestLevel(board));
    }

    private static Level highestLevel(PuzzleBoard board) {
        return LEVELS.get(board.hardestRuleByLevel().size() - 1);
    }
}
