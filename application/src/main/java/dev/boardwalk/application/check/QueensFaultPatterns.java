package dev.boardwalk.application.check;

import dev.boardwalk.application.text.Message;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Clash;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.BoardCompletion;
import dev.boardwalk.domain.search.Budget;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds what a file's faults have in common, since that often points to the one wrong line of the student's program. */
final class QueensFaultPatterns {
    /** Comparing every pair of queens is quick up to this many. */
    private static final int MOST_QUEENS_COMPARED = 64;

    private final Set<Clash.Cause> attackLines = EnumSet.noneOf(Clash.Cause.class);

    /** Notes every attack of an answer, and not only the first one, which its fault names. */
    void addAttacksAmong(List<Square> queens) {
        if (queens.size() > MOST_QUEENS_COMPARED) {
            ruleOutACommonLine();
        }
        for (int one = 1; one < queens.size() && !hasMixedLines(); one++) {
            for (int other = 0; other < one; other++) {
                Clash.onALine(queens.get(one), queens.get(other)).ifPresent(clash -> attackLines.add(clash.cause()));
            }
        }
    }

    /** Notes that some fault is no attack, or may be none. */
    void ruleOutACommonLine() {
        attackLines.addAll(EnumSet.allOf(Clash.Cause.class));
    }

    boolean hasMixedLines() {
        return attackLines.size() > 1
                && (attackLines.contains(Clash.Cause.ROW) || attackLines.contains(Clash.Cause.COLUMN));
    }

    /** The kind of line that all attacks so far are on, if there is one. */
    Optional<Reason> commonLine() {
        if (hasMixedLines() || attackLines.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                attackLines.size() > 1
                        ? Reason.of("diagonals", "pattern.diagonals")
                        : switch (attackLines.iterator().next()) {
                            case ROW -> Reason.of("rows", "pattern.rows");
                            case COLUMN -> Reason.of("columns", "pattern.columns");
                            case RISING_DIAGONAL -> Reason.of("rising-diagonals", "pattern.rising-diagonals");
                            default -> Reason.of("falling-diagonals", "pattern.falling-diagonals");
                        });
    }

    /** The columns of the first row in which some solution starts and none of the file's does, if they lie side by side. */
    static Optional<Reason> unusedFirstColumns(QueensProblem problem, BitSet used, Budget budget) {
        int[] unused = IntStream.range(0, problem.size())
                .filter(col -> !used.get(col)
                        && BoardCompletion.any(problem.withGiven(List.of(new Square(0, col))), budget)
                                .found()
                                .isPresent())
                .toArray();
        if (used.isEmpty()
                || unused.length == 0
                || !used.get(unused[0], unused[unused.length - 1]).isEmpty()) {
            return Optional.empty();
        }
        Message.Column first = new Message.Column(unused[0]);
        return Optional.of(
                unused.length == 1
                        ? Reason.of("first-columns", "pattern.first-column", first)
                        : Reason.of(
                                "first-columns",
                                "pattern.first-columns",
                                first,
                                new Message.Column(unused[unused.length - 1])));
    }
}
