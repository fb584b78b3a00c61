package dev.boardwalk.application.model.check;

import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a file says beside its answers.
 *
 * @param totals the numbers of solutions that it states
 * @param numbers all the numbers before the first answer and after the last, whether or not words make them totals
 * @param noSolutionLine the line on which it says that there is no solution
 * @param lines how each line that is not blank was taken, if that was asked for
 */
public record FileRemarks(
        List<StatedTotal> totals,
        List<StatedTotal> numbers,
        OptionalInt noSolutionLine,
        List<Doubt> doubts,
        List<Note> notes,
        List<ExplainedLine> lines) {
    public static final FileRemarks NONE =
            new FileRemarks(List.of(), List.of(), OptionalInt.empty(), List.of(), List.of(), List.of());

    /** A number of solutions, and the line that states it. */
    public record StatedTotal(int line, BigInteger count) {}
}
