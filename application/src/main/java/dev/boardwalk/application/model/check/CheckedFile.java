package dev.boardwalk.application.model.check;

import java.util.List;
import java.util.OptionalLong;

/**
 * A file's verdict.
 *
 * @param faults the first few of each kind
 */
public record CheckedFile(
        String file,
        Reading reading,
        long valid,
        long invalid,
        long duplicate,
        OptionalLong missing,
        List<Fault> faults)
        implements FileReport {
    public long allFaults() {
        return invalid + duplicate + missing.orElse(0);
    }
}
