package dev.boardwalk.application.check;

import dev.boardwalk.application.model.check.CheckedFile;
import dev.boardwalk.application.model.check.Fault;
import dev.boardwalk.application.model.check.Feedback;
import dev.boardwalk.application.model.check.FileRemarks;
import dev.boardwalk.application.model.check.Note;
import dev.boardwalk.application.model.check.Reading;
import dev.boardwalk.application.text.Reason;
import dev.boardwalk.domain.board.Dimensions;
import dev.boardwalk.domain.board.Square;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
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

    private static final int STEPS_OF_A_SEARCH = 3;

    private final int keptPerKind;
    private final List<Fault> invalidFaults = new ArrayList<>();
    private final List<Fault> duplicateFaults = new ArrayList<>();
    private List<Fault> missingFaults = List.of();
    private final Map<String, Long> tally = new LinkedHashMap<>();
    private final List<Reason> patterns = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();
    private boolean lastIsValid;
    private long valid;
    private long invalid;
    private long invalidBeforeValid;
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
        invalidBeforeValid = valid == 0 ? invalid : invalidBeforeValid;
        valid++;
        lastIsValid = true;
    }

    /** Counts a wrong answer whose fault has this code. */
    void invalid(String code, Supplier<Fault> fault) {
        tally.merge(code, 1L, Long::sum);
        lastIsValid = false;
        if (invalid++ < keptPerKind) {
            invalidFaults.add(fault.get());
        }
    }

    void invalid(Fault fault) {
        invalid(fault.reason().code(), () -> fault);
    }

    /** Whether there are several faults, and all have this code. Duplicate and missing solutions are faults too. */
    boolean everyFaultIs(String code) {
        return invalid > 1 && tally.getOrDefault(code, 0L) == invalid + duplicate + missing.orElse(0);
    }

    void pattern(Reason pattern) {
        patterns.add(pattern);
    }

    void note(Note note) {
        notes.add(note);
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

    CheckedFile report(String file, Reading reading, FileRemarks remarks) {
        notes.addAll(remarks.notes());
        if (lastIsValid && invalid >= valid && missing.isEmpty()) {
            notes.add(new Note(OptionalInt.empty(), Reason.of("only-last-right", "note.only-last-right")));
        }
        Map<String, Long> commonestFirst = new LinkedHashMap<>();
        tally.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .forEach(kind -> commonestFirst.put(kind.getKey(), kind.getValue()));
        return new CheckedFile(
                file,
                reading,
                valid,
                invalid,
                duplicate,
                missing,
                Stream.of(invalidFaults, duplicateFaults, missingFaults)
                        .flatMap(List::stream)
                        .toList(),
                new Feedback(commonestFirst, patterns, notes, remarks.lines()));
    }

    boolean hasInvalid() {
        return invalid > 0;
    }

    /** Whether many wrong answers lead up to a right one, as the steps of a local search do. */
    boolean looksLikeASearch() {
        return invalid >= STEPS_OF_A_SEARCH
                && ((lastIsValid && invalid >= valid) || 10 * invalidBeforeValid >= 9 * answers());
    }
}
