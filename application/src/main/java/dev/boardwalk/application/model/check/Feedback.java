package dev.boardwalk.application.model.check;

import dev.boardwalk.application.text.Reason;
import java.util.List;
import java.util.Map;

/**
 * What a report says beyond its verdict and its first faults.
 *
 * @param tally how many invalid answers have each kind of fault, by the fault's code, the commonest first
 * @param patterns what the faults have in common, such as that all are on one kind of diagonal
 * @param lines how each line was taken, if that was asked for
 */
public record Feedback(Map<String, Long> tally, List<Reason> patterns, List<Note> notes, List<ExplainedLine> lines) {
    public static final Feedback NONE = new Feedback(Map.of(), List.of(), List.of(), List.of());
}
