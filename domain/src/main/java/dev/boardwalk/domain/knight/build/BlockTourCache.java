package dev.boardwalk.domain.knight.build;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * Keeps knight's tours of one kind of <em>block</em>, a small rectangle of the board, for {@link TourBuilder} to join
 * into one large tour. Searching for a tour is slow compared with copying one, so only a few are searched for, as they
 * are needed, and those are used over and over.
 *
 * <p>A tour <em>fits</em> if the {@link TourSplicer} can insert it as a detour into the tour that is built so far.
 */
final class BlockTourCache {
    /**
     * The cache collects this many tours even if the first one fits everywhere, so that the blocks do not all look
     * alike.
     */
    private static final int USUAL_TOURS = 4;

    private static final int MOST_TOURS = 32;

    private final Supplier<BlockTour> search;
    private final RandomGenerator random;
    private final List<BlockTour> tours = new ArrayList<>();

    BlockTourCache(Supplier<BlockTour> search, RandomGenerator random) {
        this.search = search;
        this.random = random;
    }

    /**
     * Splices a tour into the block whose top left square is given. If no cached tour fits, it searches for more.
     * Returns false if none fits even when the cache is full.
     */
    boolean spliceInto(TourSplicer splicer, int top, int left) {
        if (tours.size() < USUAL_TOURS) {
            tours.add(search.get());
        }
        int first = random.nextInt(tours.size());
        for (int i = 0; i < tours.size(); i++) {
            if (splicer.splice(tours.get((first + i) % tours.size()), top, left)) {
                return true;
            }
        }
        while (tours.size() < MOST_TOURS) {
            tours.add(search.get());
            if (splicer.splice(tours.get(tours.size() - 1), top, left)) {
                return true;
            }
        }
        return false;
    }
}
