package dev.boardwalk.application.model.check;

import java.util.List;
import java.util.OptionalLong;

/**
 * The report on a file whose answers were checked: how many are valid, invalid, duplicate and missing, and why.
 *
 * @param invalid the number of wrong answers. A total that had to be right and is not counts as one
 * @param missing the number of missing solutions, if the file had to hold them all
 * @param faults the first few faults of each kind
 */
public record CheckedFile(
        String file,
        Reading reading,
        long valid,
        long invalid,
        long duplicate,
        OptionalLong missing,
        List<Fault> faults,
        Feedback feedback)
        implements FileReport {
    public long allFaults() {
        return invalid + duplicate + missing.orElse(0);
    }
}
