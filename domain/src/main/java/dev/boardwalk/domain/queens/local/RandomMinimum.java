package dev.boardwalk.domain.queens.local;

import java.util.random.RandomGenerator;

/** Finds the candidate with the lowest cost in one pass. Each of several equal ones is as likely to be chosen. */
final class RandomMinimum {
    private final RandomGenerator random;
    private long cost = Long.MAX_VALUE;
    private int candidate = -1;
    private int ties;

    RandomMinimum(RandomGenerator random) {
        this.random = random;
    }

    void offer(int offered, long offeredCost) {
        if (offeredCost < cost) {
            cost = offeredCost;
            ties = 0;
        }
        // The k-th of the equal candidates takes over with a chance of 1 in k, which is reservoir sampling.
        if (offeredCost == cost && random.nextInt(++ties) == 0) {
            candidate = offered;
        }
    }

    int candidate() {
        return candidate;
    }

    long cost() {
        return cost;
    }
}
