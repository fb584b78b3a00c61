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

/** One file's counts, and the first of its faults. A fault is put into words only if it will be shown. */
final class FaultCollector {
    /** How many of each kind are kept of a file that claims all solutions, and may be wrong in millions. */
    static final int FEW = 10;

    private static final int MANY = 100;
    private static final int LARGEST_DRAWN = 26;

    private final int kept;
    private final List<Fault> invalidOnes = new ArrayList<>();
    private final List<Fault> duplicates = new ArrayList<>();
    private List<Fault> missingOnes = List.of();
    private long valid;
    private long invalid;
    private long duplicate;
    private OptionalLong missing = OptionalLong.empty();

    FaultCollector(boolean claimsAll) {
        kept = claimsAll ? FEW : MANY;
    }

    /** The pieces that are on the board, or none if it is too large to draw. */
    static List<Square> toDraw(Dimensions board, Iterable<Square> pieces) {
        return board.longSide() > LARGEST_DRAWN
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
        if (invalid++ < kept) {
            invalidOnes.add(fault.get());
        }
    }

    void duplicate(Supplier<Fault> fault) {
        if (duplicate++ < kept) {
            duplicates.add(fault.get());
        }
    }

    void missing(long count, List<Fault> first) {
        missing = OptionalLong.of(count);
        missingOnes = first;
    }

    CheckedFile report(String file, Reading reading) {
        return new CheckedFile(
                file,
                reading,
                valid,
                invalid,
                duplicate,
                missing,
                Stream.of(invalidOnes, duplicates, missingOnes)
                        .flatMap(List::stream)
                        .toList());
    }
}
