package dev.boardwalk.domain.knight.build;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Patches of one kind. A few are searched for, as they are needed, and then used over and over. */
final class Stock {
    private static final int VARIETY = 4;
    private static final int MOST = 32;

    private final Supplier<Patch> search;
    private final RandomGenerator random;
    private final List<Patch> patches = new ArrayList<>();

    Stock(Supplier<Patch> search, RandomGenerator random) {
        this.search = search;
        this.random = random;
    }

    /** Returns false if none fits, even of many new ones. */
    boolean spliceInto(Weave weave, int top, int left) {
        if (patches.size() < VARIETY) {
            patches.add(search.get());
        }
        int first = random.nextInt(patches.size());
        for (int i = 0; i < patches.size(); i++) {
            if (weave.splice(patches.get((first + i) % patches.size()), top, left)) {
                return true;
            }
        }
        while (patches.size() < MOST) {
            patches.add(search.get());
            if (weave.splice(patches.get(patches.size() - 1), top, left)) {
                return true;
            }
        }
        return false;
    }
}
