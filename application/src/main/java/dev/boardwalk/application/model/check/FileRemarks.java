package dev.boardwalk.application.model.check;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a file says beside its answers.
 *
 * @param total the number of solutions that it states
 * @param noSolutionLine the line on which it says that there is no solution
 * @param lines how each line that is not blank was taken, if that was asked for
 */
public record FileRemarks(
        Optional<StatedTotal> total, OptionalInt noSolutionLine, List<Note> notes, List<ExplainedLine> lines) {
    public static final FileRemarks NONE = new FileRemarks(Optional.empty(), OptionalInt.empty(), List.of(), List.of());

    /** A number of solutions, and the line that states it. */
    public record StatedTotal(int line, BigInteger count) {}
}
