package dev.boardwalk.application.check;

import dev.boardwalk.application.model.check.QueensAnswer;
import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.board.Symmetry;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.SolutionFamily;
import dev.boardwalk.domain.queens.solve.OrderedListing;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Remembers which N-Queens solutions a file has held so far, in order to find duplicate and missing ones.
 *
 * <p>N is at most 16, which has over 14 million solutions. To save memory, each solution is packed into one
 * {@code long}, with four bits for each row's column, and kept in a hash table with linear probing.
 */
final class SeenSolutions {
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final QueensProblem problem;
    private final boolean byFamily;
    private final BitSet firstColumns = new BitSet();
    private long[] keys = new long[64];
    /** The line on which each slot's solution was first seen. A 0 marks an empty slot. */
    private int[] lines = new int[64];

    /** The forms in which each slot's solution has been seen, one bit for each. */
    private byte[] forms = new byte[64];

    private int count;

    /** What an answer is to the file. */
    enum Sighting {
        NEW,
        DUPLICATE,
        IN_ANOTHER_FORM
    }

    /** With {@code byFamily}, solutions that are turns or mirror images of each other count as the same. */
    SeenSolutions(QueensProblem problem, boolean byFamily) {
        this.problem = problem;
        this.byFamily = byFamily;
    }

    boolean isByFamily() {
        return byFamily;
    }

    int count() {
        return count;
    }

    /** The columns in which the solutions so far have their first row's queen. */
    BitSet firstColumns() {
        return firstColumns;
    }

    /** Adds an answer that is a solution. */
    @SuppressWarnings("EnumOrdinal") // A set of forms for each of millions of solutions would not fit in the memory.
    Sighting add(QueensAnswer answer) {
        long key = keyOf(answer.queens());
        int slot = slot(key);
        byte form = (byte) (1 << answer.form().ordinal());
        boolean seenInThisForm = (forms[slot] & form) != 0;
        forms[slot] |= form;
        if (lines[slot] != 0) {
            return seenInThisForm ? Sighting.DUPLICATE : Sighting.IN_ANOTHER_FORM;
        }
        keys[slot] = key;
        lines[slot] = answer.line();
        firstColumns.set((int) (key & 0xF));
        if (++count > keys.length / 10 * 9) {
            grow();
        }
        return Sighting.NEW;
    }

    /** The line on which a solution that has been added was first seen. */
    int firstLineOf(QueensAnswer answer) {
        return lines[slot(keyOf(answer.queens()))];
    }

    /** A family's key is the least of its members' keys. */
    private long keyOf(List<Square> queens) {
        long least = keyOf(queens, Symmetry.SAME);
        if (byFamily) {
            for (Symmetry symmetry : Symmetry.values()) {
                least = Math.min(least, keyOf(queens, symmetry));
            }
        }
        return least;
    }

    private long keyOf(List<Square> queens, Symmetry symmetry) {
        long key = 0;
        for (Square queen : queens) {
            Square image = symmetry.apply(queen, problem.size());
            key |= (long) image.col() << (4 * image.row());
        }
        return key;
    }

    /** Returns the slot that holds the key, or else the empty slot where it belongs. */
    private int slot(long key) {
        int slot = (int) ((key * HASH_MULTIPLIER) >>> 32) & (keys.length - 1);
        while (lines[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private void grow() {
        long[] oldKeys = keys;
        int[] oldLines = lines;
        byte[] oldForms = forms;
        keys = new long[2 * oldKeys.length];
        lines = new int[keys.length];
        forms = new byte[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldLines[i] != 0) {
                int slot = slot(oldKeys[i]);
                keys[slot] = oldKeys[i];
                lines[slot] = oldLines[i];
                forms[slot] = oldForms[i];
            }
        }
    }

    /** Returns the first solutions in dictionary order that have not been seen, at most {@code wanted} of them. */
    List<Placement> firstMissing(long wanted, Budget budget) {
        List<Placement> missing = new ArrayList<>();
        if (wanted > 0) {
            OrderedListing.search(problem, budget, solution -> {
                boolean listed =
                        !byFamily || SolutionFamily.sizeIfFirstMember(solution).isPresent();
                if (listed
                        && lines[
                                        slot(keyOf(QueensAnswer.squares(
                                                problem.size(), row -> new Square(row, solution.column(row)))))]
                                == 0) {
                    missing.add(solution);
                }
                return missing.size() < wanted;
            });
        }
        return missing;
    }
}
