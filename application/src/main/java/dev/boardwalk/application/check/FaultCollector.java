package dev.boardwalk.application.check;

import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Counts one file's valid, invalid, duplicate and missing answers, and keeps the first few faults for its report.
 * Faults are passed as suppliers, so that only those that will be shown are put into words.
 */
final class FaultCollector {
    /** A file that must hold all solutions may have millions of faults, so only this many of each kind are kept. */
    static final int KEPT_WHEN_CHECKING_ALL = 10;

    private static final int KEPT_OTHERWISE = 100;
    private static final int LONGEST_SIDE_DRAWN = 26;

    private final int keptPerKind;
    private final List<Fault> invalidFaults = new ArrayList<>();
    private final List<Fault> duplicateFaults = new ArrayList<>();
    private List<Fault> missingFaults = List.of();
    private long valid;
    private long invalid;
    private long duplicate;
    private OptionalLong missing = OptionalLong.empty();

    FaultCollector(boolean claimsAll) {
        keptPerKind = claimsAll ? KEPT_WHEN_CHECKING_ALL : KEPT_OTHERWISE;
    }

    /** Returns the pieces that lie on the board, or none if the board is too large to draw. */
    static List<Square> toDraw(Dimensions board, Iterable<Square> pieces) {
        return board.longSide() > LONGEST_SIDE_DRAWN
                ? List.of()
                : StreamSupport.stream(pieces.spliterator(), false)
                        .limit(board.area())
                        .filter(board::contains)
                        .toList();
    }

    long answers() {
        return valid + invalid + duplicate;
    }

    void valid() {
        valid++;
    }

    void invalid(Supplier<Fault> fault) {
        if (invalid++ < keptPerKind) {
            invalidFaults.add(fault.get());
        }
    }

    void duplicate(Supplier<Fault> fault) {
        if (duplicate++ < keptPerKind) {
            duplicateFaults.add(fault.get());
        }
    }

    void missing(long count, List<Fault> first) {
        missing = OptionalLong.of(count);
        missingFaults = first;
    }

    CheckedFile report(String file, Reading reading) {
        return new CheckedFile(
                file,
                reading,
                valid,
                invalid,
                duplicate,
                missing,
                Stream.of(invalidFaults, duplicateFaults, missingFaults)
                        .flatMap(List::stream)
                        .toList());
    }
}
