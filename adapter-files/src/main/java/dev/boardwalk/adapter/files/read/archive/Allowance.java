package dev.boardwalk.adapter.files.read.archive;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.search.Budget;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * Limits what one packed file may inflate to, together with all that is packed inside it. A "bomb" is a small archive that
 * inflates to fill the memory or to take hours.
 *
 * <p>A file may inflate to a hundred times its size. Beyond that it may draw a little on a reserve, which all the entries of the
 * outermost archive share. Ordinary files never need the reserve, so one student's bomb costs the others nothing.
 */
public final class Allowance {
    static final int MOST_ENTRIES = 50_000;
    private static final long MOST_BYTES = 1_000_000_000;
    private static final int USUAL_RATIO = 100;
    private static final long ALWAYS_ALLOWED = 1_000_000;
    private static final long RESERVE = 64_000_000;
    private static final long MOST_FROM_RESERVE = 8_000_000;

    private final Budget budget;
    private final AtomicLong reserve;
    private final LongSupplier packedSize;
    private long bytes;
    private long fromReserve;
    private int entries;

    private Allowance(Budget budget, AtomicLong reserve, LongSupplier packedSize) {
        this.budget = budget;
        this.reserve = reserve;
        this.packedSize = packedSize;
    }

    /** The allowance of a file that is in no archive. */
    public static Allowance outermost(Budget budget) {
        return new Allowance(budget, new AtomicLong(RESERVE), () -> 0);
    }

    /** A separate allowance for one part of this file. In a stream, the packed size grows as it is read. */
    public Allowance forPart(LongSupplier partSize) {
        return new Allowance(budget, reserve, partSize);
    }

    /** Throws a {@link BadInputException} if so many more bytes would be too many. Nothing is counted yet. */
    void requireRoom(String name, long more) {
        if (more > MOST_BYTES - bytes) {
            throw BadInputException.inFile(name, Message.of("zip.too-large"));
        }
        if (shortfall(more) > Math.min(reserve.get(), MOST_FROM_RESERVE - fromReserve)) {
            throw BadInputException.inFile(name, Message.of("zip.bomb", USUAL_RATIO));
        }
    }

    private long shortfall(long more) {
        return Math.max(0, bytes + more - Math.max(ALWAYS_ALLOWED, USUAL_RATIO * packedSize.getAsLong()) - fromReserve);
    }

    /** Counts bytes that have been inflated. */
    public void spend(String name, long more) {
        checkTime();
        requireRoom(name, more);
        long drawn = shortfall(more);
        reserve.addAndGet(-drawn);
        fromReserve += drawn;
        bytes += more;
    }

    void countEntries(String archive, int more) {
        checkTime();
        entries += more;
        if (entries > MOST_ENTRIES) {
            throw BadInputException.inFile(archive, Message.of("zip.too-many", MOST_ENTRIES));
        }
    }

    public void checkTime() {
        if (budget.isSpent()) {
            throw new OutOfTimeException();
        }
    }
}
