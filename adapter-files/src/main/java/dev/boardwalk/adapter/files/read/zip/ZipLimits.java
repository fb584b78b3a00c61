package dev.boardwalk.adapter.files.read.zip;

import dev.boardwalk.application.model.BadInputException;
import dev.boardwalk.application.model.check.OutOfTimeException;
import dev.boardwalk.application.text.Message;
import dev.boardwalk.domain.search.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Counts the bytes and entries of one zip together with those of the zips inside it, since a small zip can inflate to
 * almost any size. Past a limit it throws a {@link BadInputException}, and past the time an {@link OutOfTimeException}.
 */
public final class ZipLimits {
    private static final long MOST_BYTES = 1_000_000_000;
    private static final int MOST_ENTRIES = 50_000;
    private static final int MOST_NESTED = 5;

    private final Budget budget;
    private long bytes;
    private int entries;

    /** The first refusal is kept, so that the zips around the file at fault name that file too. */
    private @Nullable BadInputException passed;

    public ZipLimits(Budget budget) {
        this.budget = budget;
    }

    /** Refuses a zip that is nested too deeply. The outermost zip has the depth 1. */
    public static void checkDepth(String zip, int depth) {
        if (depth > MOST_NESTED) {
            throw BadInputException.inFile(zip, Message.of("zip.too-deep", MOST_NESTED));
        }
    }

    /** Refuses what a zip says that it holds, if that would pass a limit. Nothing is counted, since it may be untrue. */
    void checkDeclared(String name, long moreBytes, int moreEntries) {
        if (moreBytes > MOST_BYTES - bytes) {
            throw BadInputException.inFile(name, Message.of("zip.too-large"));
        }
        if (moreEntries > MOST_ENTRIES - entries) {
            throw BadInputException.inFile(name, Message.of("zip.too-many", MOST_ENTRIES));
        }
    }

    /** Counts what has really been read. */
    void count(String name, long moreBytes, int moreEntries) {
        checkTime();
        if (passed != null) {
            throw passed;
        }
        try {
            checkDeclared(name, moreBytes, moreEntries);
        } catch (BadInputException e) {
            passed = e;
            throw e;
        }
        bytes += moreBytes;
        entries += moreEntries;
    }

    void checkTime() {
        if (budget.isSpent()) {
            throw new OutOfTimeException();
        }
    }
}
