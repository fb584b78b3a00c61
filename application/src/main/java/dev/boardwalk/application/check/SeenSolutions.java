package dev.boardwalk.application.check;

import dev.boardwalk.domain.board.Square;
import dev.boardwalk.domain.library.Queens;
import dev.boardwalk.domain.queens.Placement;
import dev.boardwalk.domain.queens.QueensProblem;
import dev.boardwalk.domain.queens.solve.OrderedListing;
import dev.boardwalk.domain.search.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * Remembers which N-Queens solutions a file has held so far, in order to find duplicate and missing ones.
 *
 * <p>N is at most 16, which has over 14 million solutions. To save memory, each solution is packed into one
 * {@code long}, with four bits for each row's column, and kept in a hash table with linear probing.
 */
final class SeenSolutions {
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final int size;
    private long[] keys = new long[64];
    /** The line on which each slot's solution was first seen. A 0 marks an empty slot. */
    private int[] lines = new int[64];

    private int count;

    SeenSolutions(int size) {
        this.size = size;
    }

    /** Adds a solution. If it was seen before, nothing is added and the earlier line is returned. */
    OptionalInt add(List<Square> queens, int line) {
        long key = 0;
        for (Square queen : queens) {
            key |= (long) queen.col() << (4 * queen.row());
        }
        int slot = slot(key);
        if (lines[slot] != 0) {
            return OptionalInt.of(lines[slot]);
        }
        keys[slot] = key;
        lines[slot] = line;
        if (++count > keys.length / 10 * 9) {
            grow();
        }
        return OptionalInt.empty();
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
        keys = new long[2 * oldKeys.length];
        lines = new int[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldLines[i] != 0) {
                int slot = slot(oldKeys[i]);
                keys[slot] = oldKeys[i];
                lines[slot] = oldLines[i];
            }
        }
    }

    long missing() {
        return Queens.count(size) - count;
    }

    /** Returns the first solutions in dictionary order that have not been seen, at most {@code wanted} of them. */
    List<Placement> firstMissing(long wanted) {
        List<Placement> missing = new ArrayList<>();
        if (wanted > 0) {
            OrderedListing.search(QueensProblem.empty(size), Budget.UNLIMITED, solution -> {
                long key = 0;
                for (int row = size - 1; row >= 0; row--) {
                    key = key << 4 | solution.column(row);
                }
                if (lines[slot(key)] == 0) {
                    missing.add(solution);
                }
                return missing.size() < wanted;
            });
        }
        return missing;
    }
}
