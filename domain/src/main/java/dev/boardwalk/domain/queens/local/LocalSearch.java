package dev.boardwalk.domain.queens.local;

import java.util.OptionalDouble;

/** A search that improves a full board one step at a time. The same random numbers give the same steps. */
public interface LocalSearch {
    /** The current board. For a search that has many, it is the best. */
    FullBoard board();

    /** Takes one step of a search that is neither solved nor stuck. */
    LocalStep step();

    default boolean isSolved() {
        return board().attackingPairs() == 0;
    }

    /** The mean fitness of a search that keeps many boards. */
    default OptionalDouble meanFitness() {
        return OptionalDouble.empty();
    }
}
